import type { Handlers } from "../../director/commands.ts";
import type { Cause } from "../../director/mode.ts";
import type { Line } from "../../engine/line.ts";
import type { Move } from "../../engine/types.ts";
import { config } from "../../site/config.ts";

/** What the coach and the finder offer. They come with the page's second script. */
export const help: Handlers & { warnsAgainst?: (move: Move) => boolean } = {};

/** The commands of every mode in which the player moves the cards. `go` takes the next line. */
export function playableCommands(line: Line, go: (line: Line, cause: Cause) => void): Handlers {
  const hasCards = !line.position.isWon;
  const { finishing } = line;
  const canFinish = finishing.length > 0 && line.cursor + finishing.length <= config.mostMoves;
  return {
    undo: line.cursor > 0 && (() => go(line.undo(), "undo")),
    redo: line.nextMove !== undefined && (() => go(line.redo(), "redo")),
    // The whole rest is played, and so saved as a win, before any card flies.
    finish: canFinish && (() => go(line.play(...finishing), "finish")),
    seek: (cursor) => go(line.seek(cursor), "jump"),
    "play-from": ({ line: other, done }) => {
      go(line.follow(other), "jump");
      done?.();
    },
    hint: hasCards && help.hint,
    check: hasCards && help.check,
    find: hasCards && help.find,
  };
}
