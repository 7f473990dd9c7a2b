/** The solver's page: paste a board or tap it in, see what is wrong with it, then play it. */

import { Draft, HOME } from "../boards/draft.ts";
import { readBoard } from "../boards/reading.ts";
import { Solver } from "../coach/solver.ts";
import { randomDeal } from "../engine/deals.ts";
import { Engine } from "../engine/engine.ts";
import type { Card, Slot } from "../engine/types.ts";
import { addressOf } from "../game/links.ts";
import { all, byId, element, onClick } from "../lib/dom.ts";
import { config, findGame } from "../page/config.ts";
import { cardName, problemText, t } from "../page/text.ts";
import { readText, writeText } from "../store/web-storage.ts";
import { chipOf } from "../table/faces.ts";
import { startPage } from "./every-page.ts";

const SEARCH_MS = 10_000;
const MOST_MISSING = 8;
const INCOMPLETE = ["missing-cards", "pile-count", "empty-piles"];
/** So that coming back from the table finds the board still here. */
const KEPT = "docena.solver";

class SolverPage {
  readonly #engine: Engine;
  readonly #solver: Solver;
  readonly #gameChoice = byId<HTMLSelectElement>("solver-game");
  readonly #text = byId<HTMLTextAreaElement>("solver-text");
  #draft = new Draft(this.#game);
  #slot: Slot = "1";
  #search = new AbortController();

  constructor(engine: Engine) {
    this.#engine = engine;
    this.#solver = new Solver(config.worker, engine.module);
    const [game, ...lines] = readText(KEPT, "sessionStorage")?.split("\n") ?? [];
    if (game && !this.#text.value)
      [this.#gameChoice.value, this.#text.value] = [game, lines.join("\n")];
    this.#text.addEventListener("input", () => this.#readText());
    this.#gameChoice.addEventListener("change", () => this.#readText());
    for (const button of all("[data-pick]")) {
      button.addEventListener("click", () => this.#pick(button.dataset.pick as Card));
    }
    onClick("solver-remove", () => this.#removeLast());
    onClick("solver-clear", () => this.#adopt(new Draft(this.#game)));
    onClick("solver-example", () =>
      this.#adopt(new Draft(this.#game, engine.begin(this.#game, randomDeal()))),
    );
    this.#readText();
  }

  get #game(): ReturnType<typeof findGame> {
    return findGame(this.#gameChoice.value);
  }

  #readText(): void {
    const read = readBoard(this.#text.value, this.#game);
    const position = "board" in read ? this.#engine.begin(this.#game, read.board) : undefined;
    this.#draft = new Draft(this.#game, position);
    this.#slot = "1";
    this.#drawDraft();
    void this.#judge(false);
  }

  #adopt(draft: Draft, slot = "1"): void {
    this.#draft = draft;
    this.#slot = slot;
    this.#text.value = draft.used.size ? draft.text : "";
    this.#drawDraft();
    void this.#judge(draft.used.size < 52);
  }

  /** Goes on to the next pile when this one is as tall as it is dealt. */
  #pick(card: Card): void {
    const [draft, slot, game] = [this.#draft, this.#slot, this.#game];
    if (draft.used.has(card)) return;
    draft.add(slot, card, byId<HTMLInputElement>("solver-face-down").checked && game.draw > 0);
    const dealt = game.draw ? Number(slot) : Math.floor(52 / game.piles);
    const slots = [...draft.slots.keys()];
    const isFull = Number(slot) && draft.cardsIn(slot).length === dealt;
    this.#adopt(draft, isFull ? slots[slots.indexOf(slot) + 1] : slot);
  }

  #removeLast(): void {
    const slots = [...this.#draft.slots.keys()];
    const upToHere = slots.slice(0, slots.indexOf(this.#slot) + 1);
    const slot = upToHere.findLast((slot) => this.#draft.cardsIn(slot).length);
    if (!slot) return;
    this.#draft.cardsIn(slot).pop();
    this.#adopt(this.#draft, slot);
  }

  #slotButton(slot: Slot, cards: Card[]): HTMLElement {
    const name = Number(slot) ? slot : t(slot === HOME ? "slot.foundations" : `slot.${slot}`);
    const label = `${Number(slot) ? t("slot.pile", { number: slot }) : name}: ${cards.map(cardName).join(", ")}`;
    const chips = cards.map(chipOf);
    cards.forEach(
      (card, depth) =>
        void chips[depth]?.classList.toggle("unturned", this.#draft.faceDown.has(card)),
    );
    const attributes = {
      type: "button",
      "aria-label": label,
      "aria-pressed": String(slot === this.#slot),
    };
    const button = element(
      "button",
      { ...attributes, "data-draft": slot },
      name,
      element("span", { class: "stack" }, ...chips),
    );
    button.addEventListener("click", () => {
      this.#slot = slot;
      for (const other of all("[data-draft]"))
        other.setAttribute("aria-pressed", String(other === button));
    });
    return button;
  }

  #drawDraft(): void {
    const { slots, used } = this.#draft;
    byId("solver-piles").replaceChildren(
      ...[...slots].map(([slot, cards]) => this.#slotButton(slot, cards)),
    );
    byId("solver-turning").hidden = !this.#game.draw;
    for (const button of all("[data-pick]")) {
      button.setAttribute("aria-disabled", String(used.has(button.dataset.pick as Card)));
    }
  }

  async #judge(isUnfinished: boolean): Promise<void> {
    const [game, text] = [this.#game, this.#text.value];
    const say = (sentence: string): void => byId("solver-verdict").replaceChildren(sentence);
    writeText(KEPT, `${game.name}\n${text}`, "sessionStorage");
    this.#search.abort();
    this.#search = new AbortController();
    const { signal } = this.#search;
    const read = readBoard(text, game);
    const found = "problems" in read && text.trim() && !isUnfinished ? read.problems : [];
    // Someone still typing needs only to know how many cards are left.
    const missing = String(found.find(({ code }) => code === "missing-cards")?.details.cards).split(
      " ",
    );
    const isTyping = missing.length > MOST_MISSING;
    const problems = isTyping ? found.filter(({ code }) => !INCOMPLETE.includes(code)) : found;
    byId("solver-problems").replaceChildren(
      ...problems.map((problem) => element("li", {}, problemText(problem))),
    );
    byId("solver-links").hidden = !("board" in read);
    if (!("board" in read)) {
      const count = isTyping ? missing.length : 52 - this.#draft.used.size;
      say(
        problems.length ? "" : t(text.trim() ? "solver.cards-left" : "solver.waiting", { count }),
      );
      return;
    }
    const address = addressOf(game.name, { start: read.board });
    const watch = byId<HTMLAnchorElement>("solver-watch");
    byId<HTMLAnchorElement>("solver-play").href = address;
    watch.href = `${address}&afresh&watch`;
    watch.hidden = true;
    say(t("verdict.thinking"));
    const position = this.#engine.begin(game, read.board);
    const { verdict, line = [] } = await this.#solver.ask(
      position,
      { ms: SEARCH_MS, wants: "line" },
      signal,
    );
    if (signal.aborted) return;
    say(t(`solver.${verdict}`, { count: line.length }));
    watch.hidden = !line.length;
  }
}

startPage();
Engine.fetch(config.engine).then(
  (engine) => new SolverPage(engine),
  () => byId("solver-verdict").replaceChildren(t("table.cannot-start")),
);
