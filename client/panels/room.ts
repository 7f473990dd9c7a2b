import type { Coach } from "../coach/coach.ts";
import type { Launcher } from "../game/launcher.ts";
import type { Play } from "../game/play.ts";
import type { Hand } from "../table/hand.ts";
import type { TableView } from "../table/view.ts";
import type { Docks } from "./docks.ts";
import type { Notice } from "./notice.ts";

/** The parts of a game's page that its panels work with. */
export interface Room {
  play: Play;
  launcher: Launcher;
  coach: Coach;
  view: TableView;
  hand: Hand;
  notice: Notice;
  docks: Docks;
}
