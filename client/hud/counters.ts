/** The deal's name, the clock, the move count and the score. */
import type { Controls } from "../director/director.ts";
import type { Engine } from "../engine/engine.ts";
import { afterPaint, byId } from "../lib/dom.ts";
import { t, timeText } from "../page/text.ts";

function write(id: string, text: string): void {
  const node = byId(id);
  if (node.textContent !== text) node.textContent = text;
}

export function startCounters(controls: Controls, engine: Engine): void {
  const showTime = (): void => write("clock", timeText(controls.scene.clock?.ms ?? 0));

  const count = (): void => {
    const { title, subject: line } = controls.scene;
    showTime();
    write("deal-name", title);
    write("move-count", t("common.moves", { count: line.cursor }));
    if (!line.opening.game.draw) return;
    write("score", t("table.score", { count: engine.score(line.opening, line.played) }));
  };

  // Laying out new text would hold up the first frame of a move.
  controls.changed.on(({ moves }) => (moves.length ? afterPaint(count) : count()));
  setInterval(showTime, 250);
}
