/** The scene's moves, as a list to click through. Only a large screen has room for it. */
import { html, nothing, render } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { moveText } from "../../a11y/speech.ts";
import { director } from "../../director/director.ts";
import type { MoveList } from "../../director/mode.ts";
import type { Position } from "../../engine/position.ts";
import type { Move } from "../../engine/types.ts";
import { afterPaint, byId } from "../../lib/dom.ts";
import { movePicture } from "./picture.ts";

const ROW_KEYS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };
const box = byId("moves");
/** A marked move may share its step with the move before it. Then the one chosen stands out. */
let chosen = 0;
let inView: Element | null = null;
let hasRoom = false;

const noteOn = ({ notes }: MoveList, number: number) => notes?.find((one) => one.number === number);
const stepOf = (list: MoveList, number: number): number => noteOn(list, number)?.step ?? number;

function currentIn(list: MoveList): number {
  const { cursor } = list.line;
  if (stepOf(list, chosen) === cursor && chosen) return chosen;
  return list.notes?.find(({ step }) => step === cursor)?.number ?? cursor;
}

function choose(list: MoveList, number: number): void {
  if (number <= list.first || number > list.last) return;
  chosen = number;
  director.run("seek", stepOf(list, number));
}

function rowView(list: MoveList, number: number, current: number): unknown {
  const before = list.line.positions[number - 1] as Position;
  const move = list.line.moves[number - 1] as Move;
  const label = noteOn(list, number)?.label;
  const [isCurrent, isFaint] = [number === current, number > (list.faintAfter ?? list.last)];
  // The list is one stop for the Tab key.
  const isStop = number === Math.max(current, list.first + 1);
  const isSecret = number > (list.secretAfter ?? list.last);
  const content = () =>
    isSecret
      ? "…"
      : html`<span class="picture" aria-hidden="true">${movePicture(before, move)}</span>
        <span class="unseen">${moveText(before, move)}</span>`;
  const view =
    () => html`<li><button type="button" data-move=${number} class=${isFaint ? "faint" : ""}
    tabindex=${isStop ? 0 : -1} aria-current=${isCurrent ? "step" : nothing}><small>${number}</small>
    ${content()} ${label ? html`<b>${label}</b>` : nothing}</button></li>`;
  return guard([before, move, number, label, isCurrent, isFaint, isStop, isSecret], view);
}

/** A row that is in sight stays where it is, since the pointer may be on it. */
function reveal(row: HTMLElement): void {
  const [top, spare] = [row.offsetTop - box.scrollTop, box.clientHeight - row.offsetHeight];
  if (top < 0 || top > spare) box.scrollTop = row.offsetTop - spare / 2;
}

function draw(): void {
  const list = director.scene.moveList;
  const current = list ? currentIn(list) : 0;
  const rowAt = (_: unknown, at: number) => list && rowView(list, list.first + at + 1, current);
  const hadFocus = box.matches(":focus-within");
  render(Array.from({ length: list ? list.last - list.first : 0 }, rowAt), box);
  const row = box.querySelector<HTMLElement>('[tabindex="0"]');
  if (row && row !== inView) reveal(row);
  if (hadFocus) row?.focus({ preventScroll: true });
  inView = row;
}

export function startMoveList(): void {
  const drawSoon = (): unknown => hasRoom && afterPaint(draw);
  director.changed.on(drawSoon);
  director.refreshed.on(drawSoon);
  new ResizeObserver(() => {
    [hasRoom, inView] = [box.clientWidth > 0, null];
    if (hasRoom) draw();
  }).observe(box);
  box.addEventListener("click", ({ target }) => {
    const [list, row] = [director.scene.moveList, (target as Element).closest("button")];
    if (list && row) choose(list, Number(row.dataset.move));
  });
  box.addEventListener("keydown", (event) => {
    const [list, by] = [director.scene.moveList, ROW_KEYS[event.key]];
    if (!list || !by) return;
    event.preventDefault();
    choose(list, currentIn(list) + by);
  });
}
