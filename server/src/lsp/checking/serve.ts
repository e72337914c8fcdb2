import * as z from "zod";
import { putDismissal } from "../../annotations/dismissals";
import { annotationPath } from "../../annotations/paths";
import { updateAnnotations } from "../../annotations/store";
import { say } from "../../ide/checks/wording";
import { DEFAULT_ANNOTATOR } from "../../project/stored-decisions";
import { InputError } from "../../text/errors";
import { touches } from "../../worker/edits";
import { pointAt } from "../documents/views";
import { explaining } from "../failures";
import { DISMISS_COMMAND, DISMISS_REQUEST, type DismissParams } from "../protocol/checking";
import type { Service } from "../service";
import { Diagnostics } from "./diagnostics";
import { findingsOf } from "./findings";

const count = z.int().nonnegative();
const dismissSchema: z.ZodType<DismissParams> = z.object({
  uri: z.string(),
  position: z.object({ line: count, character: count }),
  version: z.int().optional(),
});

/** Publishes findings, and stores their dismissals. */
export const serveChecking: Service = (context) => {
  const { connection, events, workspace, views, configuration, client } = context;
  const { language } = client;
  const diagnostics = new Diagnostics(context);

  async function dismiss({ uri, position, version }: DismissParams): Promise<number> {
    const document = workspace.get(uri);
    if (!document) return 0;
    const { path, anchored } = document;
    if (path === undefined) throw new InputError(say(language, "notOnDisk"));
    const isCurrent = version === undefined || version === document.version;
    const cursor = pointAt(document.offsetAt(position));
    const findings = isCurrent ? await findingsOf(document, views) : undefined;
    if (!findings) throw new InputError(say(language, "textChanged"));
    const finding = findings.find(({ resolution }) => touches(resolution.predicate, cursor));
    if (!finding) return 0;

    const annotator = configuration.current.annotator || DEFAULT_ANNOTATOR;
    await updateAnnotations(annotationPath(path, annotator), (lines) =>
      putDismissal(lines, anchored, finding.resolution.predicate, finding.check),
    );
    // At once, so that "next finding" does not stop at this one.
    if (workspace.get(uri)?.anchored === anchored) {
      diagnostics.show(
        document,
        findings.filter((other) => other !== finding),
      );
    }
    diagnostics.outdate();
    return 1;
  }

  function answer(params: unknown): Promise<number> {
    return explaining(language, () => dismiss(dismissSchema.parse(params)));
  }

  events.on("settled", diagnostics.schedule.bind(diagnostics));
  events.on("outdated", diagnostics.outdate.bind(diagnostics));
  events.on("closed", diagnostics.clear.bind(diagnostics));
  connection.onRequest(DISMISS_REQUEST, answer);
  connection.onExecuteCommand(({ arguments: [params] = [] }) => answer(params));
  return { executeCommandProvider: { commands: [DISMISS_COMMAND] } };
};
