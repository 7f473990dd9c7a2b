import type { Director } from "../../director/director.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Notice } from "../../ui/notice.ts";
import type { Practice } from "./practice.ts";
import type { Referee } from "./referee.ts";

/** What the modes of the puzzles' page work with. */
export interface PuzzleKit {
  director: Director;
  engine: Engine;
  notice: Notice;
  practice: Practice;
  referee: Referee;
}
