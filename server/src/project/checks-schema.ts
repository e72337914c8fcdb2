import * as z from "zod";

const check = (description: string): z.ZodOptional<z.ZodBoolean> =>
  z.boolean().optional().describe(description);

export const checksSchema = z
  .strictObject({
    ambiguous: check("Two readings of a subject are close. / 主語が二通りに読める箇所。"),
    silentSwitch: check(
      "The subject changes, with none stated. / 主語が書かれないまま替わる箇所。",
    ),
    distant: check("The subject was last named far back. / 主語が遠く離れている箇所。"),
  })
  .describe(
    "Which checks to run. One left out follows the editor's setting, and is on for shugo check. / 実行するチェック。省略すると、エディターでは設定に従い、shugo check では有効です。",
  );
