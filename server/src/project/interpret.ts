import type { Decision } from "../annotations/decision";
import type { Analysis } from "../subjects/analysis";
import type { Voice } from "../subjects/predication";
import type { Reading, Resolution, Subject } from "../subjects/resolution";
import { characterNamed } from "./cast";
import type { Config } from "./config-schema";
import { applyDecisions } from "./decided";
import { identityOf, personOf } from "./identity";
import { narrationOf } from "./narration";

/** What people have said of a text. */
export interface Knowledge {
  readonly source: string;
  readonly config: Config;
  /** In order, and apart. */
  readonly decisions: readonly Decision[];
}

const PLURAL = /^(?:我々|われわれ)$/;

type Namer = <T extends Subject>(subject: T, voice: Voice, offset: number) => T;

/** The model's analysis with people's decisions, and with the cast's and the narrators' names. */
export function interpret(analysis: Analysis, { source, config, decisions }: Knowledge): Analysis {
  const decided = applyDecisions(analysis, decisions, source);
  if (config.cast.length === 0 && config.narrators.length === 0) return decided;
  const name = createNamer(source, config);
  return {
    resolutions: decided.resolutions.map((resolution) => nameReadings(resolution, name)),
    statements: decided.statements.map((statement) => ({
      ...statement,
      subject: name(statement.subject, statement, statement.predicate.start),
    })),
    mentions: decided.mentions.map((mention) => name(mention, mention, mention.start)),
  };
}

function createNamer(source: string, { cast, narrators }: Config): Namer {
  const narratorAt = narrationOf(source, narrators);
  // A novel asks after the same few words tens of thousands of times.
  const names = new Map<string | undefined, string | undefined>();
  const inCast = (word: string | undefined): string | undefined => {
    if (word !== undefined && !names.has(word)) names.set(word, characterNamed(cast, word)?.name);
    return names.get(word);
  };
  return (subject, voice, offset) => {
    const label = subject.kind === "text" ? subject.label : undefined;
    const isSelf = personOf(subject) === "first" && !PLURAL.test(label ?? "");
    const narrator = isSelf ? narratorAt(offset, voice) : undefined;
    const known = narrator ?? subject.entity;
    const name = (narrator === undefined ? inCast(label) : undefined) ?? inCast(known) ?? known;
    if (name === undefined) return subject;
    // An alias gives way to the name. Any other word keeps its place before it, as in 彼=メロス.
    const isAlias = label === name || (narrator === undefined && inCast(label) !== undefined);
    return isAlias ? { ...subject, label: name, entity: undefined } : { ...subject, entity: name };
  };
}

/** Readings that turn out to be of one character become one, with the best confidence. */
function nameReadings(resolution: Resolution, name: Namer): Resolution {
  const { quoted, predicate } = resolution;
  const byIdentity = new Map<string, Reading>();
  for (const { subject: found, confidence } of [resolution, ...resolution.alternatives]) {
    const subject = name(found, resolution, predicate.start);
    const identity = identityOf(subject, quoted);
    const first = byIdentity.get(identity) ?? { subject, confidence };
    byIdentity.set(identity, { ...first, confidence: Math.max(first.confidence, confidence) });
  }
  const [best, ...alternatives] = byIdentity.values();
  // The evidence compares the first two readings.
  const rival = resolution.alternatives[0]?.subject;
  const keepsRival =
    rival &&
    best &&
    identityOf(name(rival, resolution, predicate.start), quoted) !==
      identityOf(best.subject, quoted);
  return { ...resolution, ...best, alternatives, ...(!keepsRival && { evidence: undefined }) };
}
