import * as z from "zod";
import { DEFAULT_MIN_CONFIDENCE } from "../subjects/calibration";
import { LANGUAGE_IDS } from "../text/formats";
import { DEFAULT_HINT_MODE, HINT_MODES } from "./protocol/writing";

export const SECTION = "shugo";

const isOn = z.boolean().catch(true);
const isOff = z.boolean().catch(false);

/** A value that is missing or invalid takes its default, and leaves the others as they are. */
const schema = z.object({
  enabled: isOn,
  minConfidence: z.number().min(0).max(1).catch(DEFAULT_MIN_CONFIDENCE),
  languages: z.array(z.string()).readonly().catch(LANGUAGE_IDS),
  hints: z
    .object({ mode: z.enum(HINT_MODES).catch(DEFAULT_HINT_MODE), someone: isOn, something: isOn })
    .catch({ mode: DEFAULT_HINT_MODE, someone: true, something: true }),
  checks: z
    .object({ ambiguous: isOff, silentSwitch: isOff, distant: isOff })
    .catch({ ambiguous: false, silentSwitch: false, distant: false }),
  annotator: z.string().normalize().catch(""),
  review: z.object({ blind: z.boolean() }).catch({ blind: false }),
  modelFolder: z.string().catch(""),
});

export type Settings = Readonly<z.infer<typeof schema>>;

export const DEFAULT_SETTINGS: Settings = schema.parse({});

/** Reads the section, or an object that holds it. Nothing when the client sent no settings. */
export function parseSettings(value: unknown): Settings | undefined {
  const holder = z.object({ [SECTION]: schema }).safeParse(value).data;
  if (holder) return holder[SECTION];
  const isSection = Object.keys(schema.shape).some((key) => key in Object(value));
  return isSection ? schema.safeParse(value).data : undefined;
}
