/** The player's own try at a way out of a lost position. The obvious one is pointed at. */
import { moveText } from "../../a11y/speech.ts";
import type { Line } from "../../engine/line.ts";
import { rankOf } from "../../engine/notation.ts";
import type { Move, Why } from "../../engine/types.ts";
import { capital, t, theCard } from "../../site/text.ts";
import { hostsOf } from "../mistakes/wording.ts";
import type { Page } from "./pages.ts";

/** The next move of the obvious way, unless the moves `played` have left it. */
export function obviousMove({ escape: { moves } }: Why, played: Move[]): Move | undefined {
  return played.every((move, at) => move === moves[at]) ? moves[played.length] : undefined;
}

/** `line` ends with the moves `played` since the losing one. */
export function escapePage(why: Why, { position }: Line, played: Move[]): Page {
  const { sought, stuck } = why.escape;
  const isInChain = why.links.some(({ card }) => card === sought);
  const guest = isInChain
    ? undefined
    : why.links.find(({ mover }) => mover && rankOf(mover) + 1 === rankOf(sought))?.mover;
  const [move, none] = [obviousMove(why, played), hostsOf(stuck, "no-free")];
  const isAtEnd = position.isFree(stuck) && Boolean(guest ?? played.length);
  const blanks = {
    sought: theCard(sought),
    stuck: theCard(stuck),
    guest: guest ? theCard(guest) : "",
    move: move ? moveText(position, move) : "",
    none,
  };
  const idea = (move || (isAtEnd && !played.length)) && (guest ? "other-host" : "dig");
  // While the stuck card is covered, a place for it may lie free.
  const notAtEnd = position.isFree(stuck) ? "anything" : "covered";
  const state = move ? "try" : !isAtEnd ? notAtEnd : none ? "dead-end" : "dead-end-king";
  const sentences = [idea, state].map((key) => key && capital(t(`why.escape.${key}`, blanks)));
  return {
    text: sentences.filter(Boolean).join(" "),
    trap: {
      card: why.card,
      named: [sought, move ? (guest ?? sought) : stuck],
      arrows: isAtEnd ? [[stuck, sought]] : [],
    },
  };
}
