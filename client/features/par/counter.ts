/** The par of the deal on the table, beside the count of moves. */
import { director } from "../../director/director.ts";
import * as notice from "../../director/notice.ts";
import { countMoves } from "../../engine/notation.ts";
import type { Start } from "../../engine/types.ts";
import { afterPaint, setAttribute, setText } from "../../lib/dom.ts";
import { dealOf } from "../../store/saved-game.ts";
import { changeSettings, settings, settingsChanged } from "../../store/settings.ts";
import * as verdicts from "../hints/verdicts.ts";
import * as pars from "./pars.ts";
import { parLabel, parMeaning } from "./wording.ts";

export function startParCounter(): void {
  // A par says that the deal can be won, and so its absence would say that it cannot.
  // It is therefore shown only to a player who knows, or has asked.
  const knownWinnable = new Set<Start>();

  const introduce = (text: string): void => {
    const isQuiet = notice.isEmpty() && director.allowed.has("move");
    if (settings.toldOfPar || !isQuiet) return;
    changeSettings({ toldOfPar: true });
    notice.say(text);
  };

  const draw = (): void => {
    const { subject, isPractice, isKnownWinnable } = director.scene;
    const deal = dealOf(subject);
    const par = pars.known(deal);
    const hook = par ? String(countMoves(par.moves)) : par === null ? "none" : "unknown";
    setAttribute(document.body, "data-par", hook);
    if (isKnownWinnable) knownWinnable.add(deal.start);
    const isShown = par && !isPractice && (settings.showVerdict || knownWinnable.has(deal.start));
    const about = isShown ? parMeaning(deal.game, par) : "";
    setText("par", isShown ? parLabel(par) : "");
    setText("par-about", about);
    if (about) introduce(about);
  };

  director.follow(({ moves }) => (moves.length ? afterPaint(draw) : draw()));
  pars.found.on(draw);
  settingsChanged.on(draw);
  verdicts.saidWinnable.on(() => {
    knownWinnable.add(director.scene.subject.start);
    afterPaint(draw);
  });
}
