/** The command that leads into each mode. A new mode adds its own file and a line here. */
import type { Handlers } from "../../director/commands.ts";
import type { Mode } from "../../director/mode.ts";
import { Line } from "../../engine/line.ts";
import type { Link } from "../play/links.ts";
import { Paused } from "../play/paused.ts";
import { Lesson } from "../tutorial/lesson.ts";
import { startWatching } from "../watch/watch.ts";
import type { Kit } from "./kit.ts";
import { LossReview } from "./loss-review.ts";
import { WinReview } from "./win-review.ts";

/** Reviews the game that a link carries, or else the one on the table. */
export function reviewOf(kit: Kit, link?: Link, isSomebodyElses = false): Mode {
  const line = link ? Line.of(kit.engine, kit.game, link.start, link.moves) : kit.director.shown;
  return line.position.isWon
    ? new WinReview(kit, line, link, isSomebodyElses)
    : new LossReview(kit, line, link, isSomebodyElses);
}

export function modeCommands(kit: Kit): Handlers {
  const { director } = kit;
  return {
    pause: () => director.enter(new Paused(kit)),
    review: () => director.enter(reviewOf(kit)),
    watch: () => startWatching(kit),
    tutorial: () => {
      director.leaveAll();
      director.enter(new Lesson(kit), "deal");
    },
  };
}
