import { expect, it } from "vitest";
import { LSPErrorCodes, type ResponseError } from "vscode-languageserver/node";
import type { Edit } from "../../server/src/worker/edits";
import { draw, type EditorBuffer } from "./buffer";
import { ALL_HINTS, withEditor } from "./editor";
import { pick, type Random, seededRandom, story } from "./texts";

const EDITS = 1000;
/** How many edits pass between two checks against a fresh analysis. */
const CHECK_EVERY = 50;
const COMPOSITION = ["h", "は", "はs", "はしt", "はしった", "走った。"];

/** Types, deletes, pastes, composes with an IME and undoes, without end. */
function* typist(buffer: EditorBuffer, random: Random): Generator<Edit, never> {
  const undoStack: Edit[] = [];
  function* perform(start: number, length: number, text: string): Generator<Edit> {
    const removed = buffer.text.slice(start, start + length);
    undoStack.push({ start, end: start + text.length, text: removed });
    yield { start, end: start + removed.length, text };
  }
  for (;;) {
    const offset = random(buffer.text.length);
    switch (pick(random, ["type", "delete", "paste", "compose", "undo"] as const)) {
      case "type":
        yield* perform(offset, 0, pick(random, ["。", "\n", "「", "」", "は", "母が", " "]));
        break;
      case "delete":
        yield* perform(offset, 1 + random(12), "");
        break;
      case "paste":
        yield* perform(offset, random(20), story(1 + random(2), random(1000)));
        break;
      case "compose":
        for (const [step, text] of COMPOSITION.entries()) {
          yield* perform(offset, COMPOSITION[step - 1]?.length ?? 0, text);
        }
        break;
      case "undo":
        yield* undoStack.splice(-1 - random(8)).reverse();
    }
  }
}

interface Answer {
  /** As it was when the hints were asked for. */
  readonly text: string;
  readonly drawn: string;
}

/** A request that an edit overtakes has no answer. */
async function ask(buffer: EditorBuffer): Promise<Answer[]> {
  const { text } = buffer;
  try {
    return [{ text, drawn: draw(text, await buffer.hints()) }];
  } catch (error) {
    if ((error as ResponseError).code !== LSPErrorCodes.ContentModified) throw error;
    return [];
  }
}

it("answers as a fresh analysis does throughout 1,000 rapid edits", { timeout: 180_000 }, () =>
  withEditor({ settings: ALL_HINTS }, async (editor) => {
    const random = seededRandom(5);
    const buffer = editor.open(story(20));
    await buffer.hints();

    const edits = typist(buffer, random);
    const requests: Promise<Answer[]>[] = [];
    for (let count = 1; count <= EDITS; count++) {
      buffer.edit(edits.next().value);
      if (count % CHECK_EVERY === 0) {
        expect(await buffer.drawn()).toBe(await editor.freshlyDrawn(buffer.text));
      } else if (random(4) === 0) {
        const request = ask(buffer);
        requests.push(request);
        // Without a pause now and then, the next edit might overtake every request.
        if (random(16) === 0) await request;
      }
    }
    const answers = (await Promise.all(requests)).flat();
    expect(answers).not.toEqual([]);
    for (const { text, drawn } of answers) {
      expect(drawn).toBe(await editor.freshlyDrawn(text));
    }

    // Another server shares no cache with this one.
    const final = await buffer.drawn();
    await withEditor({ settings: ALL_HINTS }, async (other) => {
      expect(final).toBe(await other.freshlyDrawn(buffer.text));
    });
    expect([editor.log, editor.probe.workers.length]).toEqual(["", 1]);
  }),
);

it("takes several changes in one notification, and an edit that reaches far", () =>
  withEditor({ settings: ALL_HINTS }, async (editor) => {
    const buffer = editor.open(story(60), "markdown");
    const before = await buffer.drawn();
    const start = buffer.range(0, 0);
    buffer.change({ range: start, text: "\n" }, { range: start, text: "```" });
    expect(await buffer.hints()).toEqual([]);
    buffer.replace("```\n", "");
    expect(await buffer.drawn()).toBe(before);
  }));
