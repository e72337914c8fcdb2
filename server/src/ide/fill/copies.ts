import { createReadStream } from "node:fs";
import { mkdir, stat } from "node:fs/promises";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { buffer } from "node:stream/consumers";
import { changeFile } from "../../annotations/durable-file";
import { type Language, speakerOf } from "../../support/language";
import { InputError } from "../../text/errors";
import type { Format } from "../../text/formats";
import { declareUtf8 } from "../../text/markup/charset";

const say = speakerOf({
  original: {
    en: "{path} is an original, and is never overwritten. Choose another place.",
    ja: "{path} は元の文書なので、上書きできません。別の場所を選んでください。",
  },
});

const BYTE_ORDER_MARK = /^(?:efbbbf|fffe|feff)/;

/** Writes what is made from some documents, and keeps those safe under any name or link. */
export class Copier {
  private constructor(
    private readonly originals: ReadonlySet<string | undefined>,
    private readonly overwrites: boolean,
    private readonly language: Language,
  ) {}

  static async protecting(
    originals: readonly string[],
    overwrites: boolean,
    language: Language,
  ): Promise<Copier> {
    const files = await Promise.all(originals.map(identify));
    return new Copier(new Set(files.filter(Boolean)), overwrites, language);
  }

  /** False if a file with other content is in the way. Rejects if that is an original. */
  async write(path: string, content: string): Promise<boolean> {
    if (this.originals.has(await identify(path))) {
      throw new InputError(say(this.language, "original", { path }));
    }
    await mkdir(dirname(path), { recursive: true });
    let isWritten = true;
    await changeFile(path, (old) => {
      isWritten = this.overwrites || !old || old.toString() === content;
      return isWritten ? content : old?.toString();
    });
    return isWritten;
  }
}

/** What to save in UTF-8. It has a byte order mark if its original has, as some tools need one. */
export async function contentOfCopy(
  text: string,
  { path, format }: { readonly path?: string | undefined; readonly format: Format },
): Promise<string> {
  const isFile = path !== undefined && (await stat(path).catch(() => undefined))?.isFile();
  const head = isFile ? await buffer(createReadStream(path, { end: 2 })) : undefined;
  const mark = BYTE_ORDER_MARK.test(head?.toString("hex") ?? "") ? "\ufeff" : "";
  return mark + declareUtf8(text, format);
}

/** Where a document's copy goes, when the folder `from` is copied to the folder `to`. */
export function pathOfCopy(path: string, from: string, to: string): string {
  return asText(join(to, relative(from, path)));
}

/** Only the text of a Word file is copied. */
export function asText(path: string): string {
  return /\.docx$/i.test(path) ? `${path}.txt` : path;
}

/** A destination inside the folder being copied holds no originals, but earlier copies. */
export function isEarlierCopy(path: string, from: string, to: string): boolean {
  return isBelow(to, from) && isBelow(path, to);
}

export function isBelow(path: string, folder: string): boolean {
  const way = relative(resolve(folder), resolve(path));
  return way !== "" && way.split(sep)[0] !== ".." && !isAbsolute(way);
}

async function identify(path: string): Promise<string | undefined> {
  const stats = await stat(path, { bigint: true }).catch(() => undefined);
  return stats && `${stats.dev} ${stats.ino}`;
}
