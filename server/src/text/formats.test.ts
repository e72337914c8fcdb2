import { expect, it } from "vitest";
import { formatOfDocument, formatOfPath } from "./formats";

it.each([
  ["C:\\原稿\\一.MD", "markdown"],
  ["book/ch1.re", "review"],
  ["ja.sdlxliff", "xliff"],
  ["notes.md/README", "plain"],
])("takes the file %s for %s", (path, format) => {
  expect(formatOfPath(path)).toBe(format);
});

it.each([
  ["plaintext", "file:///film.srt", "srt"],
  ["plaintext", "git:/ch1.re?%7B%7D", "review"],
  ["novel", "file:///one.txt", "plain"],
  ["markdown", "untitled:Untitled-1", "markdown"],
  ["markdown", "file:///page.mdx", "mdx"],
  ["html", "file:///page.txt", "html"],
  ["xml", "file:///messages.xlf", "xliff"],
])("takes a %s document at %s for %s", (languageId, uri, format) => {
  expect(formatOfDocument(languageId, uri)).toBe(format);
});
