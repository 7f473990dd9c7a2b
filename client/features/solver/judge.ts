/** Says whether the board on the table can be won, and never anything about an earlier one. */
import { readBoard } from "../../boards/reading.ts";
import type { Solver } from "../../coach/solver.ts";
import { engine } from "../../engine/loaded.ts";
import { DECK, UNKNOWN } from "../../engine/notation.ts";
import { byId, onClick, setText } from "../../lib/dom.ts";
import { listText, problemText, t, theCard } from "../../site/text.ts";
import { addressOf } from "../play/links.ts";
import { cardsIn, cardsLeft, placesOf, toppedByUnknown } from "./draft.ts";
import { placeName } from "./draft-view.ts";
import { UNPLAYED } from "./real-game.ts";
import * as sheet from "./worksheet.ts";

const SEARCH_MS = 10_000;
const MOST_CARDS_NAMED = 2;

/** What a board with unknown cards lacks before it can be advised on, if anything. */
function lackForAdvice(): string | undefined {
  const { draft, game } = sheet;
  const [left, [slot]] = [cardsLeft(draft, game), toppedByUnknown(draft, game)];
  if (left < 0) return t("solver.too-many", { count: -left });
  if (left > 0) return t("solver.cards-left", { count: left });
  return slot && t("solver.lacks-top", { place: placeName(slot) });
}

export function startJudge(solver: Solver): void {
  let search = { about: "", stop: new AbortController(), verdict: "" };

  const say = (verdict: string, sentence: string): void => {
    const [first] = sheet.game.draw && verdict ? cardsIn(sheet.draft, "stock") : [];
    const text = first
      ? `${sentence} ${t("solver.drawn-first", { card: theCard(first) })}`
      : sentence;
    byId("solver-verdict").dataset.verdict = verdict;
    setText("solver-verdict", text);
  };

  const solve = async (board: string): Promise<void> => {
    const [{ game }, mine] = [sheet, search];
    const question = { ms: SEARCH_MS, wants: "line" } as const;
    const { verdict, line } = await solver.ask(
      engine.begin(game, board),
      question,
      mine.stop.signal,
    );
    if (mine !== search) return;
    mine.verdict = verdict;
    if (line?.length) sheet.keepSolution({ game: game.name, board, moves: line });
    else judge();
  };

  const judge = (): void => {
    const { game, board, draft, solution } = sheet;
    const about = `${game.name} ${board}`;
    if (about !== search.about) {
      search.stop.abort();
      search = { about, stop: new AbortController(), verdict: "" };
    }
    const hasUnknown = board.includes(UNKNOWN);
    const lack = hasUnknown ? lackForAdvice() : undefined;
    byId("solver-advice").hidden = !hasUnknown || lack !== undefined;
    if (hasUnknown) {
      byId("solver-links").hidden = true;
      setText("solver-advise", t(sheet.real ? "advice.resume" : "advice.begin"));
      say("", lack ?? t("advice.ready"));
      return;
    }
    const placed = placesOf(draft, game);
    const missing = DECK.filter((card) => !placed.has(card));
    const read = missing.length ? { problems: [] } : readBoard(board, game);
    byId("solver-links").hidden = !("board" in read);
    byId("solver-watch").hidden = !solution;
    if (!("board" in read)) {
      const cards = listText(missing.map(theCard));
      const key = missing.length > MOST_CARDS_NAMED ? "solver.cards-left" : "solver.missing";
      say(
        "",
        missing.length
          ? t(key, { count: missing.length, cards })
          : read.problems.map(problemText).join(" "),
      );
      return;
    }
    const help = solution?.step === undefined ? "" : "&assisted";
    byId<HTMLAnchorElement>("solver-play").href = addressOf(game.name, { start: board }) + help;
    if (solution) say("winnable", t("solver.winnable", { count: solution.moves.length }));
    else if (search.verdict === "winnable") say("winnable", t("solver.won"));
    else if (search.verdict && search.verdict !== "thinking")
      say(search.verdict, t(`solver.${search.verdict}`));
    else say("thinking", t("verdict.thinking"));
    if (solution || search.verdict) return;
    search.verdict = "thinking";
    void solve(board);
  };

  onClick("solver-watch", () => {
    const { solution } = sheet;
    if (solution) sheet.keepSolution({ step: 0, ...solution }, true);
  });
  onClick("solver-advise", () => sheet.keepReal(sheet.real ?? UNPLAYED, true));
  sheet.changed.on(judge);
  judge();
}
