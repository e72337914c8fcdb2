import type { Command } from "commander";

export const registerReport: (program: Command) => void = () => undefined;
