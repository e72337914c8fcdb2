import type { Exophor } from "../subjects/candidates";
import type { Span } from "../text/span";

export const VERDICTS = ["omitted", "stated", "subjectless", "unsure"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** `Place` is a span of the current text, or in a file, an anchor. */
export type Referent<Place = Span> =
  ({ readonly kind: "text" } & Place) | { readonly kind: Exophor };

/** A joint subject is all of its members together, as in 太郎と花子. */
export type Answer<Place = Span> =
  Referent<Place> | { readonly kind: "joint"; readonly members: readonly Referent<Place>[] };

/** What one person says of one predicate. */
export interface Decision<Place = Span> {
  readonly predicate: Place;
  readonly verdict: Verdict;
  /** Each is acceptable, and the first is preferred. `omitted` has some, `subjectless` none. */
  readonly answers: readonly Answer<Place>[];
  /** Whether the model's suggestion was shown. */
  readonly suggested: boolean;
  readonly note?: string;
  /** In the gold file: copied from the team's agreement, and good only while that lasts. */
  readonly seeded?: boolean;
}

export function membersOf<Place extends object>(answer: Answer<Place>): readonly Referent<Place>[] {
  return answer.kind === "joint" ? answer.members : [answer];
}

/** The answer that some referents make together. */
export function jointOf<Place>(members: readonly Referent<Place>[]): Answer<Place> {
  const [first] = members;
  return first && members.length === 1 ? first : { kind: "joint", members };
}

/** Moves each mention, and leaves out the answers that have one with nowhere to go. */
export function moveAnswers<From extends object, To extends object>(
  answers: readonly Answer<From>[],
  move: (place: From) => To | undefined,
): Answer<To>[] {
  return answers.flatMap((answer) => {
    const members = membersOf(answer).map((member): Referent<To> | undefined => {
      if (member.kind !== "text") return { kind: member.kind };
      const place = move(member);
      return place && { kind: "text", ...place };
    });
    return members.every((member) => member !== undefined) ? [jointOf(members)] : [];
  });
}
