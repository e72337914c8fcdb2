import { configJsonSchema } from "../../server/src/project/config-schema";
import { code, table } from "./table";

function rowsOf(schema, prefix = ""): string[][] {
  return Object.entries(schema.properties ?? {}).flatMap(([name, property]) => {
    const key = prefix + name;
    const { default: value, description = "", items } = property;
    const shown = value === undefined || typeof value === "object" ? "" : JSON.stringify(value);
    // A description is in English, then in Japanese.
    const row = [code(key), shown && code(shown), description.split(" / ")[0]];
    const inner = items ? rowsOf(items, `${key}[].`) : rowsOf(property, `${key}.`);
    return name === "$schema" ? [] : [row, ...inner];
  });
}

export const configTable = () => table(["key", "default", "meaning"], rowsOf(configJsonSchema()));
