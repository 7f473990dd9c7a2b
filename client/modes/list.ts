/** The command that leads into each mode. A new mode adds its own file and a line here. */
import type { Handlers } from "../director/commands.ts";
import type { Kit } from "./kit.ts";
import { Lesson } from "./lesson.ts";
import { Paused } from "./paused.ts";
import { Review } from "./review.ts";
import { startWatching } from "./watch.ts";

export function modeCommands(kit: Kit): Handlers {
  const { director } = kit;
  return {
    pause: () => director.enter(new Paused(kit)),
    review: () => director.enter(new Review(kit)),
    watch: () => startWatching(kit),
    tutorial: () => {
      director.leaveAll();
      director.enter(new Lesson(kit), "deal");
    },
  };
}
