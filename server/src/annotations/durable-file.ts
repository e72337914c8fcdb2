import { randomUUID } from "node:crypto";
import { access, constants, open, readFile, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { lock } from "proper-lockfile";
import { ignoreMissing } from "../support/files";

/** The lock of a killed process goes stale well before the retries run out. */
const LOCKING = {
  realpath: false,
  stale: 5000,
  retries: { retries: 150, minTimeout: 10, maxTimeout: 150, randomize: true },
  // The default ends the process. `replace` notices if the new holder has written.
  onCompromised: (): void => undefined,
};

const BUSY_CODES = new Set<unknown>(["EPERM", "EBUSY", "EACCES"]);
/** About a second in all. */
const BUSY_PAUSES_MS = [10, 20, 40, 80, 150, 300, 400];

/** From a file's content to its next. On both sides, `undefined` is no file. */
type Change = (content: Buffer | undefined) => Promise<string | undefined> | string | undefined;

const queues = new Map<string, Promise<unknown>>();

/**
 * Changes a file under a lock that other processes honour. When this resolves the change is on
 * disk; until then the file is whole, old or new. Changes to one file apply in the order asked.
 */
export function changeFile(path: string, change: Change): Promise<void> {
  const key = resolve(path);
  const done = (queues.get(key) ?? Promise.resolve()).then(() => changeLocked(key, change));
  const forget = (): void => {
    if (queues.get(key) === tail) queues.delete(key);
  };
  const tail = done.then(forget, forget);
  queues.set(key, tail);
  return done;
}

export function readIfPresent(path: string): Promise<Buffer | undefined> {
  return readFile(path).catch(ignoreMissing);
}

/** Windows refuses to replace or move a file while a virus scanner or a reader has it open. */
export async function retryWhileBusy<T>(work: () => Promise<T>): Promise<T> {
  for (const pause of BUSY_PAUSES_MS) {
    try {
      return await work();
    } catch (error) {
      if (!BUSY_CODES.has((error as NodeJS.ErrnoException).code)) throw error;
      await sleep(pause);
    }
  }
  return work();
}

async function changeLocked(path: string, change: Change): Promise<void> {
  const target = (await realpath(path).catch(ignoreMissing)) ?? path;
  // The lock would retry a missing or read-only folder for as long as it waits for another holder.
  await access(dirname(target), constants.W_OK);
  const release = await lock(target, LOCKING);
  try {
    let isDone = false;
    while (!isDone) {
      const old = await readIfPresent(target);
      isDone = await replace(target, old, await change(old));
    }
  } finally {
    await release().catch(() => undefined);
  }
}

/**
 * Declines if the file is no longer `old`, as git takes no lock. write-file-atomic would not do:
 * it overlooks a short write, and so on a full disk it puts half a file in place.
 */
async function replace(
  path: string,
  old: Buffer | undefined,
  next: string | undefined,
): Promise<boolean> {
  if (next === old?.toString()) return true;
  const draft = join(dirname(path), `.shugo-${randomUUID()}.tmp`);
  try {
    const mode = (await stat(path).catch(ignoreMissing))?.mode;
    if (next !== undefined) await writeAndFlush(draft, next, mode);
    return await retryWhileBusy(async () => {
      if (!isDeepStrictEqual(await readIfPresent(path), old)) return false;
      await (next === undefined ? rm(path) : rename(draft, path));
      await flushFolder(dirname(path));
      return true;
    });
  } finally {
    await rm(draft, { force: true });
  }
}

async function writeAndFlush(path: string, content: string, mode?: number): Promise<void> {
  const handle = await open(path, "wx");
  try {
    await handle.writeFile(content);
    // Some file systems have no modes.
    if (mode !== undefined) await handle.chmod(mode).catch(() => undefined);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** Makes a rename outlast a power cut, where the system allows it: Windows does not. */
async function flushFolder(folder: string): Promise<void> {
  const handle = await open(folder).catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}
