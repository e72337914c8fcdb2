import { z } from "zod";

const isOn = z.boolean().optional();

export const checksSchema = z
  .strictObject({ ambiguous: isOn, silentSwitch: isOn, distant: isOn })
  .describe("Which checks to run. / 実行するチェック。");
