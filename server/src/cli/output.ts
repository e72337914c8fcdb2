import { once } from "node:events";

export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** For what a user should know, and that is no failure. */
export function warn(place: string, message: string): void {
  process.stderr.write(`shugo: ${place}: ${message}\n`);
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
