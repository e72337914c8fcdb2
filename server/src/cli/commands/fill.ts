import type { Command } from "commander";

export const registerFill: (program: Command) => void = () => undefined;
