/** The solver's page: tap a board in or paste it, and follow its win, or advice if it has unknown cards. */
import { Solver, searchModule } from "../coach/solver.ts";
import { engine } from "../engine/loaded.ts";
import { startContact } from "../features/contact/form.ts";
import { startEditor } from "../features/solver/editor.ts";
import { startJudge } from "../features/solver/judge.ts";
import { startPasting } from "../features/solver/pasting.ts";
import { isPlayable } from "../features/solver/real-game.ts";
import { startWalkthrough } from "../features/solver/walkthrough.ts";
import * as sheet from "../features/solver/worksheet.ts";
import { byId } from "../lib/dom.ts";
import { t } from "../site/text.ts";
import { loadEngine, startPage } from "./every-page.ts";

async function start(): Promise<void> {
  await loadEngine();
  void searchModule();
  const { solution, game } = sheet;
  if (solution && !engine.isLegal(engine.begin(game, solution.board), solution.moves)) {
    sheet.keepSolution(undefined);
  }
  if (sheet.real && !isPlayable(game, sheet.board, sheet.real)) sheet.keepReal(undefined);
  startEditor();
  startJudge(new Solver());
  startWalkthrough();
  startPasting();
}

startPage();
startContact();
start().catch((error) => {
  byId("solver-verdict").textContent = t("table.cannot-start");
  reportError(error);
});
