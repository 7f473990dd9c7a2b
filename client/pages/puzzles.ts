/** The puzzles' page: makes its parts and ties them together. */
import { searchModule } from "../coach/solver.ts";
import { keepAddress, keptInThisTab } from "../director/address.ts";
import { director } from "../director/director.ts";
import * as notice from "../director/notice.ts";
import { splitMoves } from "../engine/notation.ts";
import { startContact } from "../features/contact/form.ts";
import * as goals from "../features/hints/goals.ts";
import { studyLosses } from "../features/mistakes/study.ts";
import { reportSaving } from "../features/play/save-state.ts";
import { fetchCollection } from "../features/puzzles/collection.ts";
import { firstPuzzle, readRequest } from "../features/puzzles/links.ts";
import { startNews } from "../features/puzzles/news.ts";
import { startPanel } from "../features/puzzles/panel.ts";
import { Practice } from "../features/puzzles/practice.ts";
import { Solving } from "../features/puzzles/solving.ts";
import { startStanding } from "../features/puzzles/standing.ts";
import { startSync, status } from "../features/sync/sync.ts";
import { t } from "../site/text.ts";
import { gatherSaves } from "../store/migration.ts";
import { loadEngine } from "./every-page.ts";
import { layTable, linkToTable, startTablePage } from "./table-page.ts";

/** How long the first puzzle waits to learn whether a lost game has one to offer. */
const STUDY_WAIT_MS = 1500;

async function start(): Promise<void> {
  const query = new URLSearchParams(location.search);
  await gatherSaves();
  const request = await readRequest(query);
  const { game } = request;
  const [collection] = await Promise.all([fetchCollection(game), loadEngine()]);
  void searchModule();
  const practice = new Practice(game, collection);
  const study = studyLosses(game, new AbortController().signal);
  const patience = new Promise((go) => setTimeout(go, STUDY_WAIT_MS));
  if (!request.names) await Promise.race([study, patience]);
  await practice.refresh();
  void study.then(() => practice.refresh());

  const { puzzle, kind, warning } = firstPuzzle(practice, request);
  const kept = warning ? "" : (keptInThisTab().saved ?? query.get("saved") ?? "");
  const solving = new Solving(practice, puzzle, kind);
  await layTable(puzzle.position);
  goals.startGoals();
  keepAddress();
  startPanel();
  startStanding(practice, kind);
  startNews(practice, kind);
  reportSaving(t("puzzle.unsaved"));
  director.start(solving);
  solving.resume(splitMoves(kept));
  if (warning) notice.pin(warning);
  await Promise.all([startSync(), study]);
  // Another device may have lost a game since this one last looked.
  if (status.link !== "linked") return;
  await studyLosses(game, new AbortController().signal);
  await practice.refresh();
}

startTablePage(start);
startContact(linkToTable);
