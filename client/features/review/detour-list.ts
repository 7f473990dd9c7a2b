/** The detours of a win in the review's dock. Nothing is made again unless it has changed. */

import type { Position } from "../../engine/position.ts";
import type { Move } from "../../engine/types.ts";
import { all, byId, element, setAttribute } from "../../lib/dom.ts";
import { t } from "../../site/text.ts";
import { signed } from "../par/wording.ts";
import type { Detour, Detours } from "./detours.ts";
import { moveButton } from "./move-button.ts";

/** A button that is made again would lose the focus, or a tap that is under way. */
function fill(id: string, about: unknown, make: () => (Node | string)[]): void {
  const [node, key] = [byId(id), JSON.stringify(about)];
  if (node.dataset.about !== key) node.replaceChildren(...make());
  node.dataset.about = key;
}

export function clearDetours(): void {
  for (const id of ["review-detours", "review-ticks", "review-choice"]) fill(id, null, () => []);
}

function detourButton({ step, cost }: Detour, goTo: (step: number) => void): HTMLElement {
  const number = step + 1;
  const button = element(
    "button",
    {
      type: "button",
      "data-detour": step,
      "aria-label": t("review.cost", { number, count: cost }),
    },
    t("review.move", { number }),
    " ",
    element("b", {}, signed(cost)),
  );
  button.addEventListener("click", () => goTo(step));
  return button;
}

/** A button for each of the costliest, and a tick on the timeline for every one. */
export function drawDetours(
  detours: Detours,
  shownStep: number,
  share: (step: number) => string,
  goTo: (step: number) => void,
): void {
  const costliest = detours.costliest.sort((a, b) => a.step - b.step);
  fill("review-detours", costliest, () => costliest.map((one) => detourButton(one, goTo)));
  for (const button of all("[data-detour]")) {
    setAttribute(button, "aria-pressed", button.dataset.detour === String(shownStep));
  }
  const tick = ({ step, cost }: Detour): HTMLElement => {
    const node = element("i");
    node.style.left = share(step);
    node.style.setProperty("--cost", String(cost));
    return node;
  };
  fill("review-ticks", detours.all, () => detours.all.map(tick));
}

/** The move that was played and the better one, or with no moves nothing. */
export function drawChoice(
  position: Position,
  moves: [played: Move, better: Move] | [],
  pointed: Move | undefined,
  pointAt: (move: Move) => void,
): void {
  const labelled = (move: Move, index: number): HTMLElement => {
    const kind = index ? "better" : "played";
    const button = moveButton(position, move, kind, () => pointAt(move));
    return element("span", { class: kind }, t(`review.${kind}`), button);
  };
  fill("review-choice", [position.key, moves], () => moves.map(labelled));
  all("#review-choice button").forEach((button, index) => {
    setAttribute(button, "aria-pressed", moves[index] === pointed);
  });
}
