import type { Subject } from "../subjects/resolution";
import { HONORIFIC } from "../subjects/roles";
import { VIEWPOINTS } from "../subjects/viewpoints";

/** 自分 is left out, as it is anyone's own self. */
export function personOf(subject: Subject): "first" | "second" | undefined {
  if (subject.kind === "author") return "first";
  if (subject.kind === "reader") return "second";
  if (subject.kind !== "text" || subject.label === "自分") return undefined;
  const viewpoint = VIEWPOINTS.get(subject.label);
  if (viewpoint === "firstPerson") return "first";
  return viewpoint === "secondPerson" ? "second" : undefined;
}

export function isVague(subject: Subject): subject is Subject & { kind: "someone" | "something" } {
  return subject.kind === "someone" || subject.kind === "something";
}

/**
 * A key that is equal for subjects that are taken for the same one: 彼=メロス and メロス, or 私 and
 * the author. All speakers share one, as do all listeners, since nothing tells them apart.
 */
export function identityOf(subject: Subject, quoted: boolean): string {
  const name = subject.entity ?? (subject.kind === "text" ? subject.label : undefined);
  const person = personOf(subject);
  if (person && subject.entity === undefined) return `${person} ${quoted ? "quoted" : "plain"}`;
  return name === undefined ? subject.kind : `name ${name.replace(HONORIFIC, "")}`;
}
