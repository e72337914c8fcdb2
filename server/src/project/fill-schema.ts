import { z } from "zod";

export const fillSchema = z
  .strictObject({ template: z.string().optional() })
  .describe("How subjects are filled in. / 主語の補い方。");
