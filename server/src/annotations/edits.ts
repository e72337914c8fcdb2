import { overlap, type Span } from "../text/span";
import type { AnchoredText } from "./anchors";
import { type Decision, moveAnswers } from "./decision";
import { type Annotations, type Entry, entryOf } from "./format";

// An edit leaves every other line as it is, stale offsets included, so that branches merge.

/** Records a decision in place of any whose predicate overlaps its own. */
export function putDecision(
  annotations: Annotations,
  text: AnchoredText,
  decision: Decision,
): Annotations {
  return [...removeDecision(annotations, text, decision.predicate), anchorDecision(text, decision)];
}

export function removeDecision(
  annotations: Annotations,
  text: AnchoredText,
  predicate: Span,
): Annotations {
  return annotations.filter(({ decision }) => {
    const location = decision && text.locate(decision.predicate);
    return !location || overlap(location.span, predicate) <= 0;
  });
}

/** Discards one line, such as an orphan. */
export function removeEntry(annotations: Annotations, entry: Entry): Annotations {
  return annotations.filter(({ json }) => json !== entry.json);
}

export function anchorDecision(text: AnchoredText, decision: Decision): Entry {
  return entryOf({
    ...decision,
    predicate: text.anchor(decision.predicate),
    answers: moveAnswers(decision.answers, (mention) => text.anchor(mention)),
  });
}
