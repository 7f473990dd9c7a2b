/** What the review's dock says of a lost game: the reason, and the moves to play instead. */
import { moveText } from "../../a11y/speech.ts";
import { explain } from "../../coach/reasons.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Position } from "../../engine/position.ts";
import type { Card, Move, Why } from "../../engine/types.ts";
import { all, byId, element, setAttribute, symbol } from "../../lib/dom.ts";
import { t, theCard } from "../../site/text.ts";
import { withChips } from "../../ui/chips.ts";
import { reasonText } from "../hints/wording.ts";
import { moveButton } from "./move-button.ts";

interface Loss {
  firstLost?: number;
  summary: string;
  why?: Why;
  saving: Move[];
}

/** The move's number, and its kind of mistake as a link to the lesson about it. */
function heading(number: number, { kind }: Why): HTMLElement {
  const lesson = element("a", { href: `#mistake-${kind}` }, t(`mistake.${kind}`));
  return element("strong", {}, t("review.lost-by", { number }), " ", lesson, " ");
}

/** `before` is the position before the losing move. */
export function drawLoss(
  before: Position,
  { firstLost = 0, summary, why, saving }: Loss,
  choose: (move: Move) => void,
): void {
  const button = (move: Move, index: number): HTMLElement => {
    const node = moveButton(before, move, "saving", () => choose(move));
    const count = why?.ways[index]?.length;
    if (!count) return node;
    const first = node.getAttribute("aria-label") ?? "";
    node.setAttribute("aria-label", t("review.show-way", { count, move: first }));
    node.prepend(symbol("icon-play", "icon play"));
    if (count > 1) node.append(element("small", {}, t("common.moves", { count })));
    return node;
  };
  const title = why ? t("review.to-free", { card: theCard(why.card) }) : t("review.saving");
  const opening = why ? heading(firstLost, why) : "";
  byId("review-text").replaceChildren(opening, ...withChips(summary));
  byId("review-saving").hidden = !saving.length;
  byId("review-saving-title").replaceChildren(...withChips(title));
  byId("review-saving-moves").replaceChildren(...saving.map(button));
}

export function pressSaving(move: Move | undefined): void {
  for (const button of all("[data-saving]")) {
    setAttribute(button, "aria-pressed", button.dataset.saving === move);
  }
}

/** The next move of a way with what it gains, or with no move left that the card is free. */
export function captionOf(
  engine: Engine,
  position: Position,
  line: Move[],
  card: Card,
  isFirst: boolean,
): string {
  const [move] = line;
  if (!move) return t("review.freed", { card: theCard(card) });
  const reason = explain({
    line,
    goals: line.map(() => card),
    positions: engine.replay(position, line),
  });
  // Whether a move home is safe is judged from a whole win, which a way is not.
  const gain = reasonText({ ...reason, safety: undefined });
  return `${t(isFirst ? "review.instead" : "review.then", { move: moveText(position, move) })} ${gain}`;
}

/** Takes the reason's place while a way is played. */
export function drawCaption(text: string): void {
  byId("review-caption").replaceChildren(...(text ? withChips(text) : []));
  byId("review").classList.toggle("captioned", Boolean(text));
}
