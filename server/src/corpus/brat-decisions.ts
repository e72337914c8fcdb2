import {
  type Answer,
  type Decision,
  jointOf,
  type Referent,
  VERDICTS,
} from "../annotations/decision";
import { EXOPHORS } from "../subjects/candidates";
import { InputError } from "../text/errors";
import type { Span } from "../text/span";
import { locateSpans, parseStandoff, type Standoff } from "./brat";
import { importedDecision, type LabelledText, separate } from "./labelled-text";

const SUBJECT_RELATIONS = ["subject", "ガ", "ga"];

/** Reads the types that `formatBrat` writes, in any case, and passes over all others. */
export function decisionsFromBrat(id: string, text: string, standoff: string): LabelledText {
  return { id, text, decisions: separate(new StandoffReader(text, standoff).decisions()) };
}

class StandoffReader {
  private readonly byId = new Map<string, Standoff>();
  /** The relations, attributes and notes of each annotation, in the file's order. */
  private readonly properties = new Map<string, Standoff[]>();
  private readonly spans: ReadonlyMap<string, Span>;

  constructor(text: string, standoff: string) {
    const annotations = parseStandoff(standoff).map((a) => ({ ...a, type: a.type.toLowerCase() }));
    this.spans = locateSpans(annotations, text);
    for (const annotation of annotations) {
      const { id, line } = annotation;
      if (id !== "*" && this.byId.has(id)) throw new InputError(`Line ${line} uses ${id} again.`);
      this.byId.set(id, annotation);
    }
    for (const annotation of annotations.filter(({ id }) => /^[RAM#]/.test(id))) {
      const { id } = this.follow(annotation, annotation.fields[0]);
      this.properties.set(id, [...this.propertiesOf(id), annotation]);
    }
  }

  decisions(): Decision[] {
    return [...this.byId.values()].flatMap((annotation) => this.toDecision(annotation) ?? []);
  }

  private toDecision(annotation: Standoff): Decision | undefined {
    const properties = this.propertiesOf(annotation.id);
    if (annotation.type !== "predicate" && !properties.some(isSubjectRelation)) return undefined;
    const property = (name: string): Standoff | undefined =>
      properties.find(({ type }) => type === name);
    const [given, note] = [property("verdict"), property("annotatornotes")?.text.trim()];
    return importedDecision({
      predicate: this.spanOf(annotation),
      verdict: given ? verdictOf(given) : "omitted",
      answers: properties.flatMap((p) =>
        isSubjectRelation(p) ? this.toAnswers(p) : exophorsOf(p),
      ),
      suggested: property("suggested") !== undefined,
      ...(note ? { note } : {}),
    });
  }

  private toAnswers(relation: Standoff): Answer[] {
    const mention = (of: Standoff): Referent => ({ kind: "text", ...this.spanOf(of) });
    const subject = this.follow(relation, relation.fields[1]);
    if (!subject.type.startsWith("joint:")) return [mention(subject)];
    const members = [
      ...subject.fields.map((role) => mention(this.follow(subject, role))),
      ...this.propertiesOf(subject.id).flatMap(exophorsOf),
    ];
    return members.length > 0 ? [jointOf(members)] : [];
  }

  private propertiesOf(id: string): readonly Standoff[] {
    return this.properties.get(id) ?? [];
  }

  /** `reference` is an id, or a role and an id such as `Arg1:T3`. */
  private follow({ line }: Standoff, reference = ""): Standoff {
    const found = this.byId.get(reference.replace(/.*:/, ""));
    if (!found)
      throw new InputError(`Line ${line} refers to an annotation that is not in the file.`);
    return found;
  }

  /** An event stands where its trigger does. */
  private spanOf({ id, type, line }: Standoff): Span {
    const span = this.spans.get(id) ?? this.spans.get(type.replace(/.*:/, "").toUpperCase());
    if (!span) throw new InputError(`Line ${line} is used as a span of the text, and has none.`);
    return span;
  }
}

function isSubjectRelation({ id, type }: Standoff): boolean {
  return id.startsWith("R") && SUBJECT_RELATIONS.includes(type);
}

function exophorsOf({ type }: Standoff): Referent[] {
  return EXOPHORS.filter((kind) => kind === type).map((kind) => ({ kind }));
}

function verdictOf({ fields, line }: Standoff): Decision["verdict"] {
  const verdict = VERDICTS.find((known) => known === fields[1]?.toLowerCase());
  if (!verdict) throw new InputError(`Line ${line} needs one of ${VERDICTS.join(", ")}.`);
  return verdict;
}
