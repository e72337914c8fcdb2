import { escapeUTF8 } from "entities/escape";

/** HTML that the report itself wrote. Any other string is text. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template whose values are escaped, unless they are markup. */
export function markup(parts: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(parts.map((part, index) => part + write(values[index])).join(""));
}

function write(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === "object") return content.map(write).join("");
  if (content === false || content === undefined) return "";
  return escapeUTF8(String(content));
}
