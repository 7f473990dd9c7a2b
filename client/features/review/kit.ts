import type { Coach } from "../../coach/coach.ts";
import type { Explainer } from "../../coach/why.ts";
import type { Director } from "../../director/director.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Game } from "../../engine/types.ts";
import type { GamePageConfig } from "../../site/config.ts";
import type { Notice } from "../../ui/notice.ts";
import type { Finder } from "../finder/finder.ts";
import type { SecondTry } from "../hints/second-try.ts";
import type { Verdicts } from "../hints/verdicts.ts";
import type { Pars } from "../par/pars.ts";

/** What every mode may work with. The player's saved game is not among it. */
export interface Kit {
  director: Director;
  engine: Engine;
  game: Game;
  pageConfig: GamePageConfig;
  coach: Coach;
  explainer: Explainer;
  pars: Pars;
  verdicts: Verdicts;
  secondTry: SecondTry;
  hint: () => void;
  finder: Finder;
  notice: Notice;
}
