import type { CancellationToken } from "vscode-languageserver/node";
import { type Clause, isOmitted } from "../../ide/clauses";
import { entitiesOf } from "../../ide/entities";
import { shownPart } from "../../ide/hints";
import { keepEnd } from "../../text/truncation";
import { excerptsOf } from "../documents/excerpts";
import { EVERYWHERE } from "../documents/views";
import { wholeView } from "../documents/whole-view";
import type { Action, Entities, EntitiesParams } from "../protocol/writing";
import type { Context } from "../service";

const MAX_CLAUSE_LENGTH = 30;

/** Who does what in a document. */
export async function listEntities(
  context: Context,
  { uri, workDoneToken }: EntitiesParams,
  token: CancellationToken,
): Promise<Entities | null> {
  const { connection, scheduler, client } = context;
  const progress = connection.window.attachWorkDoneProgress(workDoneToken);
  const view = await wholeView(context, uri, token, progress);
  if (!view || !scheduler.resultsOf(uri)) return null;
  const { document, config, settings } = view;
  const analysis = shownPart(view.analysisIn(EVERYWHERE), settings);
  const excerpts = await excerptsOf(document);

  const actionOf = (clause: Clause): Action => ({
    range: document.rangeOf(clause.predicate),
    text: excerpts.textOf(clause.predicate),
    clause: keepEnd(excerpts.textOf(clause.clause), MAX_CLAUSE_LENGTH),
    omitted: isOmitted(clause),
    place: clause.predicate.start / document.getText().length,
  });
  const audience = { language: client.language, cast: config.cast };
  const entities = entitiesOf(analysis, audience).map(({ clauses, ...entity }) => ({
    ...entity,
    actions: clauses.map(actionOf),
  }));
  return { version: document.version, entities };
}
