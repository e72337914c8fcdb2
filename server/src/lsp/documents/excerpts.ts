import { Excerpts } from "../../ide/excerpts";
import { removeMarkup } from "../../text/formats";
import { throwIfChanged } from "../cancellation";
import type { OpenDocument } from "./open-document";

const KNOWN = new WeakMap<OpenDocument, { version: number; excerpts: Excerpts }>();

/** Reads a document once a version. Rejects if the text changes meanwhile, so a view stays good. */
export async function excerptsOf(document: OpenDocument): Promise<Excerpts> {
  const { version, format } = document;
  const known = KNOWN.get(document);
  if (known?.version === version) return known.excerpts;
  const excerpts = new Excerpts(await removeMarkup(document.getText(), format));
  throwIfChanged(document, version);
  KNOWN.set(document, { version, excerpts });
  return excerpts;
}
