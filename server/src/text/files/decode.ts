import { TextDecoder } from "node:util";
import { InputError } from "../errors";
import { type Format, formatOfPath } from "../formats";
import { looksMisdecoded } from "../japanese";
import { checkDocumentLength } from "../limits";
import { detectEncoding, ENCODINGS } from "./encodings";

export interface DecodedDocument {
  readonly source: string;
  readonly format: Format;
}

/** In every encoding here, a UTF-16 code unit takes at most this many bytes. */
const MAX_BYTES_PER_UNIT = 3;
const SAMPLE_LENGTH = 8192;
/** A stray NUL does not make a text binary; a tenth of compressed data is control characters. */
const MAX_CONTROL_SHARE = 0.05;
const MAX_STRAY_CONTROLS = 4;
// eslint-disable-next-line no-control-regex -- They are what is counted.
const CONTROL = /[\0-\x08\x0e-\x1a\x1c-\x1f]/g;

/** Names that people use and `TextDecoder` lacks, in lower case without punctuation. */
const ALIASES: Readonly<Record<string, string>> = {
  cp932: "shift_jis",
  shiftjis: "shift_jis",
  eucjp: "euc-jp",
  utf16: "utf-16le",
  utf16le: "utf-16le",
  utf16be: "utf-16be",
};

/** A file's text, without a BOM, and its format. Rejects bad input with an `InputError`. */
export async function decodeDocument(
  bytes: Uint8Array,
  path: string,
  encoding?: string,
): Promise<DecodedDocument> {
  const source = /\.docx$/i.test(path)
    ? (await import("./docx")).readDocx(bytes)
    : decodeText(bytes, encoding ?? detectEncoding(bytes));
  checkDocumentLength(source.length);
  return { source, format: formatOfPath(path) };
}

/** A decoder for an encoding as a user names it. It drops a BOM. */
export function createDecoder(encoding: string): TextDecoder {
  try {
    return new TextDecoder(ALIASES[encoding.toLowerCase().replace(/[-_]/g, "")] ?? encoding);
  } catch (cause) {
    throw new InputError(`Unknown encoding "${encoding}". Try ${ENCODINGS.join(", ")}.`, { cause });
  }
}

function decodeText(bytes: Uint8Array, encoding: string): string {
  checkDocumentLength(bytes.length / MAX_BYTES_PER_UNIT - 1);
  const decoder = createDecoder(encoding);
  const text = decoder.decode(bytes);
  refuseBinary(text);
  if (looksMisdecoded(text)) {
    throw new InputError({
      en: `The file is not text in the ${decoder.encoding} encoding.`,
      ja: `文字コード ${decoder.encoding} のテキストではありません。`,
    });
  }
  return text;
}

/** Judges a file by the start of its decoded text. */
export function refuseBinary(text: string): void {
  const head = text.slice(0, SAMPLE_LENGTH);
  const controls = head.match(CONTROL)?.length ?? 0;
  const allowed = Math.max(MAX_STRAY_CONTROLS, head.length * MAX_CONTROL_SHARE);
  if (head.startsWith("%PDF-") || controls > allowed) {
    throw new InputError({
      en: "The file holds binary data, or UTF-16 text without a BOM.",
      ja: "バイナリデータか、BOM のない UTF-16 のテキストです。",
    });
  }
}
