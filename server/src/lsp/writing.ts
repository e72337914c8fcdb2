import type { Service } from "./service";

export const serveWriting: Service = () => ({});
