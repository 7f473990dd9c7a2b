/** The deal's name, the clock, the move count and the score, and whether the daily deal is offered. */
import { director } from "../../director/director.ts";
import { engine } from "../../engine/loaded.ts";
import { afterPaint, byId, setAttribute, setText } from "../../lib/dom.ts";
import { t, timeText } from "../../site/text.ts";
import { setHidden } from "../../ui/docks.ts";
import * as play from "./play.ts";

export function startCounters(): void {
  const showTime = (): void => setText("clock", timeText(director.scene.clock?.ms ?? 0));

  const count = (): void => {
    const { title, subject: line, isPractice } = director.scene;
    showTime();
    setText("deal-name", title);
    setAttribute(document.body, "data-deal", typeof line.start === "number" ? `${line.start}` : "");
    setText("move-count", t("common.moves", { count: line.cursor }));
    const isBetweenGames = !line.moves.length && !isPractice && !play.saved().daily;
    setHidden(byId("today"), !isBetweenGames && director.mode.name !== "paused");
    if (!line.opening.game.draw) return;
    setText("score", t("table.score", { count: engine.score(line.opening, line.played) }));
  };

  // Laying out new text would hold up the first frame of a move.
  director.changed.on(({ moves }) => (moves.length ? afterPaint(count) : count()));
  setInterval(showTime, 250);
}
