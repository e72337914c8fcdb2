import { basename } from "node:path";
import { fillDocument, fillSpan } from "../../ide/fill/document";
import { reportOn } from "../../ide/report/report";
import { WRITERS } from "../../ide/report/writers";
import { say } from "../../ide/wording";
import { FIELD_LIST, isTemplate, TEMPLATE_RULE } from "../../project/fill-schema";
import { InputError } from "../../text/errors";
import { type Advance, longWork } from "../long-work";
import {
  EXPORT_FILLED_REQUEST,
  type ExportFilledParams,
  FILL_REQUEST,
  type FillChoices,
  type FilledText,
  type FillParams,
  type Report,
  REPORT_REQUEST,
  type ReportParams,
} from "../protocol/translating";
import type { Service } from "../service";
import { exportFilled } from "./filled-copies";
import { Snapshots } from "./snapshots";

const BAD_TEMPLATE = {
  en: TEMPLATE_RULE,
  ja: `テンプレートには、次の項目が一つ以上必要です。ほかの項目は使えません: ${FIELD_LIST}`,
};

export const serveTranslating: Service = (context) => {
  const { connection, workspace } = context;
  const { language } = context.client;
  const snapshots = new Snapshots(context);

  function checkTemplate({ template }: FillChoices): void {
    if (template === undefined || isTemplate(template)) return;
    throw new InputError(BAD_TEMPLATE);
  }

  async function fill(params: FillParams, advance: Advance): Promise<FilledText> {
    checkTemplate(params);
    const { uri, range, minConfidence } = params;
    const span = range && workspace.get(uri)?.spanOf(range);
    if (range && !span) throw new InputError(say(language, "notOpen"));
    const text = await snapshots.read(uri);
    const document = await snapshots.analyze(text, { minConfidence, span }, advance);
    return span ? fillSpan(document, span, params) : fillDocument(document, params);
  }

  async function report(params: ReportParams, advance: Advance): Promise<Report> {
    const document = await snapshots.analyze(await snapshots.read(params.uri), params, advance);
    const name = basename(document.path ?? params.uri.replace(/^\w+:/, ""));
    const part = await reportOn(document, name);
    return { text: WRITERS[params.format]([part], params.language ?? language) };
  }

  connection.onRequest(FILL_REQUEST, longWork(context, fill));
  connection.onRequest(REPORT_REQUEST, longWork(context, report));
  connection.onRequest(
    EXPORT_FILLED_REQUEST,
    longWork(context, (params: ExportFilledParams, advance) => {
      checkTemplate(params);
      return exportFilled(params, advance, snapshots, context);
    }),
  );
  return {};
};
