/** The one line of news beside the table. It is a live region, so it needs no announcing. */

import { html, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { DECK } from "../engine/notation.ts";
import { byId, onClick } from "../lib/dom.ts";
import { Signal } from "../lib/signal.ts";
import { withChips } from "../ui/chips.ts";
import { type Choice, choiceButton } from "../ui/choices.ts";
import { focusTable } from "../ui/docks.ts";
import { director } from "./director.ts";
import { view } from "./render-scene.ts";

interface Message {
  text: string;
  choices?: Choice[];
  /** More words for a screen reader. */
  unseen?: string;
  /** Not cleared by a move, because the player must not miss it. */
  outlastsMoves?: boolean;
  /** Short enough to leave the daily deal in sight beside it. */
  isAside?: boolean;
  /** It quotes what somebody wrote, so no word of it is drawn as a card. */
  isPlain?: boolean;
}

const readingTime = ({ text, choices }: Message): number =>
  1800 + text.length * 55 + (choices?.length ? 5000 : 0);

const isOutOfSight = (node: Element): boolean =>
  !node.getClientRects().length || getComputedStyle(node).visibility === "hidden";

/** A notice has taken the panel for longer than a moment. */
export const pinned = new Signal();
const box = byId("notice");
/** True of the position, and shown until that changes. */
let standing: Message | undefined;
/** Shown in front of it for as long as reading takes. */
let passing: Message | undefined;
let shown: Message | undefined;
let timer: number | undefined;

export function startNotice(): void {
  onClick("notice-close", () => dismiss());
}

export function isEmpty(): boolean {
  return !shown;
}

export function say(text: string, options: Omit<Message, "text"> = {}): void {
  passing = { text, ...options };
  expireIn(readingTime(passing));
  post();
}

export function pin(text: string, options: Omit<Message, "text"> = {}): void {
  standing = { text, ...options };
  passing = undefined;
  pinned.send();
  post();
}

/** Makes way for something else in the panel. */
export function clear(): void {
  passing = standing = undefined;
  draw();
}

/** A notice lasts no longer than the scene in which it was given. */
function moveOn(): void {
  standing = undefined;
  if (!passing?.outlastsMoves) passing = undefined;
  draw();
}

function expireIn(ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (box.matches(":focus-within")) expireIn(1000);
    else if (passing) dismiss();
  }, ms);
}

function post(): void {
  director.signal.addEventListener("abort", moveOn);
  draw();
}

function dismiss(): void {
  if (passing) passing = undefined;
  else standing = undefined;
  draw();
}

function draw(): void {
  const message = passing ?? standing;
  if (message === shown) return;
  shown = message;
  const { text = "", unseen = "", choices = [], isAside = false } = message ?? {};
  const focused = byId("panel").querySelector(":focus");
  box.classList.toggle("shown", Boolean(message));
  box.classList.toggle("several", choices.length > 1);
  box.classList.toggle("aside", isAside);
  // The first notice may come before there is a table.
  const goal = DECK.find((card) => view?.isMarked(card, "goal"));
  const words = html`${message?.isPlain ? text : withChips(text, { card: goal })}<span class="unseen">${unseen}</span>`;
  const buttons = choices.map(({ run, ...choice }) =>
    choiceButton({
      ...choice,
      run: () => {
        dismiss();
        run();
      },
    }),
  );
  // Made anew for each message, so that the same words twice are spoken twice.
  render(keyed(message, words), byId("notice-text"));
  render(keyed(message, buttons), byId("notice-choices"));
  if (focused && isOutOfSight(focused)) focusTable();
}
