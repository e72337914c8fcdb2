import type { Service } from "./service";

export const serveChecking: Service = () => ({});
