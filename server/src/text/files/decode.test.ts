import { constants, deflateRawSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { InputError } from "../errors";
import { MAX_UNPACKED_BYTES } from "../limits";
import { decodeDocument } from "./decode";
import { detectEncoding } from "./encodings";

const TEXT = "姉は駅で切符を買った。";
const CP932 = Buffer.from("8e6f82cd897782c590d8958482f0948382c182bd8142", "hex");
const EUC_JP = Buffer.from("bbd0a4cfb1d8a4c7c0dac9e4a4f2c7e3a4c3a4bfa1a3", "hex");

describe("text files", () => {
  it.each([
    ["utf-8", Buffer.from(TEXT)],
    ["utf-8", Buffer.from(`\ufeff${TEXT}`)],
    ["utf-16le", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
    ["utf-16be", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
    ["shift_jis", CP932],
    ["euc-jp", EUC_JP],
  ])("detects %s, even from a head cut inside a character", async (encoding, bytes) => {
    expect(await decodeDocument(bytes, "a.md")).toEqual({ source: TEXT, format: "markdown" });
    expect(detectEncoding(bytes.subarray(0, 13))).toBe(encoding);
  });

  it("reads the extensions of CP932 after a long run of ASCII", async () => {
    const bytes = Buffer.concat([
      Buffer.alloc(100_000, "a"),
      CP932,
      Buffer.from("8740fbfc", "hex"),
    ]);
    expect((await decodeDocument(bytes, "a.txt")).source.slice(-3)).toBe("。①髙");
  });

  it("takes a stray byte or NUL for no other encoding", async () => {
    const bytes = Buffer.concat([Buffer.from(TEXT), Buffer.from([0xff, 0]), Buffer.from(TEXT)]);
    expect((await decodeDocument(bytes, "a.txt")).source).toBe(`${TEXT}\ufffd\0${TEXT}`);
  });

  it("obeys a given encoding", async () => {
    expect((await decodeDocument(CP932, "a.txt", "CP932")).source).toBe(TEXT);
    await expect(decodeDocument(CP932, "a.txt", "utf8")).rejects.toThrow("utf-8 encoding");
    await expect(decodeDocument(CP932, "a.txt", "morse")).rejects.toThrow(InputError);
  });

  it("refuses binary data", async () => {
    const bytes = Uint8Array.from({ length: 1000 }, (_, i) => i * 37);
    await expect(decodeDocument(bytes, "a.txt")).rejects.toThrow("binary");
  });
});

describe(".docx", () => {
  const docx = (body: string): Uint8Array =>
    zipSync({ "word/document.xml": strToU8(`<w:document><w:body>${body}</w:body></w:document>`) });
  const run = (text: string): string => `<w:r><w:t>${text}</w:t></w:r>`;
  const field = (code: string): string =>
    `<w:r><w:fldChar/></w:r><w:r><w:instrText>${code}</w:instrText></w:r><w:r><w:fldChar/></w:r>`;

  function declareSize(archive: Uint8Array, size: number): Uint8Array {
    const sizeInLocalHeader = 22;
    new DataView(archive.buffer, archive.byteOffset).setUint32(sizeInLocalHeader, size, true);
    return archive;
  }

  it("leaves out readings, deleted text and field codes", async () => {
    const body = [
      `<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr>${run("姉は")}`,
      `<w:ruby><w:rt>${run("えき")}</w:rt><w:rubyBase>${run("駅")}</w:rubyBase></w:ruby>`,
      `<w:del><w:r><w:delText>前</w:delText></w:r></w:del><w:ins>${run("で")}</w:ins>`,
      field(String.raw`EQ \* jc2 \o\ad(\s\up 9(きっぷ),切符)`),
      `${field("PAGE")}${run("を買った。")}</w:p><w:p>${run("A&amp;B")}</w:p>`,
    ];
    expect(await decodeDocument(docx(body.join("")), "a.DOCX")).toEqual({
      source: `${TEXT}\nA&B\n`,
      format: "plain",
    });
  });

  it("refuses a file that is damaged, or no archive", async () => {
    const cut = docx(run(TEXT)).subarray(0, 60);
    await expect(decodeDocument(cut, "a.docx")).rejects.toThrow("damaged");
    await expect(decodeDocument(CP932, "a.docx")).rejects.toThrow(InputError);
  });

  it("refuses a body that declares a size past the limit", async () => {
    const archive = declareSize(docx(""), MAX_UNPACKED_BYTES + 1);
    await expect(decodeDocument(archive, "a.docx")).rejects.toThrow("200,000,000 bytes");
  });

  it("refuses a bomb that lies about its size", { timeout: 60_000 }, async () => {
    // Flushed blocks of deflate can be repeated, so the bomb is built without ever being whole.
    const megabyte = deflateRawSync(Buffer.alloc(1e6), { finishFlush: constants.Z_FULL_FLUSH });
    const packed = Buffer.concat(Array.from({ length: 1000 }, () => megabyte));
    const bomb = Buffer.from(zipSync({ "word/document.xml": [packed, { level: 0 }] }));
    const [methodInLocalHeader, deflate] = [8, 8];
    bomb.writeUInt16LE(deflate, methodInLocalHeader);
    await expect(decodeDocument(bomb, "a.docx")).rejects.toThrow("200,000,000 bytes");
  });
});
