import { expect, it } from "vitest";
import { steadyHints } from "./steady";

/** A server whose first two answers are voided by edits. */
function ask(isCancellationRequested: boolean) {
  const document = { version: 1 };
  const next = async () => (document.version < 3 ? (document.version++, null) : ["hint"]);
  return steadyHints.provideInlayHints(document, {}, { isCancellationRequested }, next);
}

it("asks again until no edit overtakes the request", async () => {
  expect(await ask(false)).toEqual(["hint"]);
});

it("gives up on a request that the editor has cancelled", async () => {
  expect(await ask(true)).toBeNull();
});
