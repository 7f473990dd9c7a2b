/** The puzzles' page: makes its parts and ties them together. */
import { Coach } from "../coach/coach.ts";
import { SearchModule } from "../coach/search-module.ts";
import { Solver } from "../coach/solver.ts";
import { Explainer } from "../coach/why.ts";
import { keepAddress, keptInThisTab } from "../director/address.ts";
import { Director } from "../director/director.ts";
import { Engine } from "../engine/engine.ts";
import { splitMoves } from "../engine/notation.ts";
import { Goals } from "../features/hints/goals.ts";
import { studyLosses } from "../features/mistakes/study.ts";
import { reportSaving } from "../features/play/save-state.ts";
import { fetchCollection } from "../features/puzzles/collection.ts";
import { firstPuzzle, readRequest } from "../features/puzzles/links.ts";
import { startPanel } from "../features/puzzles/panel.ts";
import { Practice } from "../features/puzzles/practice.ts";
import { Referee } from "../features/puzzles/referee.ts";
import { Solving } from "../features/puzzles/solving.ts";
import { startStanding } from "../features/puzzles/standing.ts";
import { breathe } from "../lib/breathe.ts";
import { byId } from "../lib/dom.ts";
import { config } from "../site/config.ts";
import { t } from "../site/text.ts";
import { gatherSaves } from "../store/migration.ts";
import { settings } from "../store/settings.ts";
import { TableView } from "../table/view.ts";
import { Notice } from "../ui/notice.ts";
import { startTable, startTablePage, TABLE_COMMANDS } from "./table-page.ts";

/** How long the first puzzle waits to learn whether a lost game has one to offer. */
const STUDY_WAIT_MS = 1500;

const director = new Director();
const notice = new Notice(director);

async function start(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const searches = new SearchModule(config.engine);
  const request = await readRequest(query);
  const { game } = request;
  const [engine, collection] = await Promise.all([
    Engine.fetch(config.rules),
    fetchCollection(game),
    gatherSaves(),
  ]);
  searches.load();
  const practice = new Practice(engine, game, collection);
  const solver = (): Solver => new Solver(config.worker, searches);
  const occasional = (): Solver => new Solver(config.worker, searches, { isOccasional: true });
  const study = studyLosses(engine, occasional(), game, new AbortController().signal);
  if (!request.names)
    await Promise.race([study, new Promise((go) => setTimeout(go, STUDY_WAIT_MS))]);
  await practice.refresh();
  void study.then(() => practice.refresh());

  const { puzzle, kind, warning } = firstPuzzle(practice, request);
  const kept = warning ? "" : (keptInThisTab().saved ?? query.get("saved") ?? "");
  const explainer = new Explainer(occasional());
  const referee = new Referee(engine, new Coach(engine, solver(), explainer), explainer);
  const solving = new Solving({ director, engine, notice, practice, referee }, puzzle, kind);

  await breathe();
  const view = new TableView(byId("table"), puzzle.position, settings);

  await breathe();
  startTable(director, notice, engine, view);
  new Goals(director, view);
  keepAddress(director);
  startPanel(director);
  startStanding(director, practice, kind);
  reportSaving(director, notice, t("puzzle.unsaved"));
  director.start(solving, TABLE_COMMANDS);
  solving.resume(splitMoves(kept));
  if (warning) notice.stand(warning);
}

startTablePage(director, notice, start);
