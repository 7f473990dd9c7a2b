/** The solver's page: tap a board in or paste it, learn if it can be won, and follow the win. */
import { SearchModule } from "../coach/search-module.ts";
import { Solver } from "../coach/solver.ts";
import { Engine } from "../engine/engine.ts";
import { startEditor } from "../features/solver/editor.ts";
import { startJudge } from "../features/solver/judge.ts";
import { startPasting } from "../features/solver/pasting.ts";
import { startWalkthrough } from "../features/solver/walkthrough.ts";
import { Worksheet } from "../features/solver/worksheet.ts";
import { byId } from "../lib/dom.ts";
import { config } from "../site/config.ts";
import { t } from "../site/text.ts";
import { startPage } from "./every-page.ts";

async function start(): Promise<void> {
  const engine = await Engine.fetch(config.rules);
  const searches = new SearchModule(config.engine);
  searches.load();
  const sheet = new Worksheet();
  const { solution, game } = sheet;
  if (solution && !engine.isLegal(engine.begin(game, solution.board), solution.moves)) {
    sheet.keepSolution(undefined);
  }
  startEditor(sheet, engine);
  startJudge(sheet, engine, new Solver(config.worker, searches));
  startWalkthrough(sheet, engine);
  startPasting(sheet);
}

startPage();
start().catch((error) => {
  byId("solver-verdict").textContent = t("table.cannot-start");
  reportError(error);
});
