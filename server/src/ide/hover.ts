import type { Resolution } from "../subjects/resolution";
import type { Language } from "../support/language";
import { explain, type Setting } from "./explanation";
import { HOVER_TAGS, htmlHover } from "./hover-html";
import { markdownHover } from "./hover-markdown";

export interface HoverStyle {
  readonly language: Language;
  /** The HTML that the client renders within Markdown. */
  readonly allowedTags: readonly string[];
}

/** The Markdown that explains a resolution. No text from the document can act as markup in it. */
export function hoverText(resolution: Resolution, setting: HoverStyle & Setting): string {
  const { allowedTags } = setting;
  const render = HOVER_TAGS.every((tag) => allowedTags.includes(tag)) ? htmlHover : markdownHover;
  return render(explain(resolution, setting));
}
