import type { Service } from "./service";

export const serveTranslating: Service = () => ({});
