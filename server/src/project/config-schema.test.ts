import { expect, it } from "vitest";
import { configJsonSchema } from "./config-schema";

it("is published as a JSON schema", async () => {
  const json = `${JSON.stringify(configJsonSchema(), undefined, 2)}\n`;
  await expect(json).toMatchFileSnapshot("../../../schemas/config.schema.json");
});
