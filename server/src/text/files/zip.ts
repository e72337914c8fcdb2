import { Unzip, UnzipInflate } from "fflate";
import { InputError } from "../errors";
import { checkUnpackedSize } from "../limits";

/** Deflate unpacks to about a thousand times its size at most, so each step's output is bounded. */
const STEP_BYTES = 16_384;

/** The first entry whose name matches; nothing if there is none or the archive is damaged. */
export function unzipEntry(archive: Uint8Array, name: RegExp): Uint8Array | undefined {
  const chunks: Uint8Array[] = [];
  const entry = { isFound: false, isComplete: false, size: 0 };
  const unzip = new Unzip((file) => {
    if (entry.isFound || !name.test(file.name)) return;
    entry.isFound = true;
    // The declared size refuses an honest bomb at once; counting refuses one that lies.
    checkUnpackedSize(file.originalSize ?? 0);
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      checkUnpackedSize((entry.size += chunk.length));
      chunks.push(chunk);
      entry.isComplete = isLast;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let start = 0; start < archive.length && !entry.isComplete; start += STEP_BYTES) {
      const end = start + STEP_BYTES;
      unzip.push(archive.subarray(start, end), end >= archive.length);
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  return entry.isComplete ? Buffer.concat(chunks) : undefined;
}
