import type { Format } from "../formats";

const XML = /^(\s*<\?xml[^>]*?encoding\s*=\s*["'])([\w.:-]+)/;
const DECLARATIONS: Partial<Record<Format, readonly RegExp[]>> = {
  xliff: [XML],
  html: [XML, /(<meta\b[^>]*?charset\s*=\s*["']?)([\w.:-]+)/i],
  po: [/^("Content-Type:.*?charset=)([\w.:-]+)/m],
};

/** Makes what a document says of its encoding true of a copy in UTF-8. */
export function declareUtf8(source: string, format: Format): string {
  return (DECLARATIONS[format] ?? []).reduce(
    (text, declaration) =>
      text.replace(declaration, (whole, lead: string, name: string) =>
        /^utf-8$/i.test(name) ? whole : `${lead}UTF-8`,
      ),
    source,
  );
}
