import type { Command } from "commander";

export const registerCheck: (program: Command) => void = () => undefined;
