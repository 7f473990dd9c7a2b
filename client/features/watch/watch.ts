/** Plays the solution on a copy of the game, move by move. */
import { explainFirst } from "../../coach/reasons.ts";
import type { Handlers } from "../../director/commands.ts";
import type { Mode, Scene } from "../../director/mode.ts";
import type { Line } from "../../engine/line.ts";
import type { Move } from "../../engine/types.ts";
import { byId } from "../../lib/dom.ts";
import { t } from "../../site/text.ts";
import { attentionChanged, isAtTable } from "../../ui/attention.ts";
import { withChips } from "../../ui/chips.ts";
import { showDock } from "../../ui/docks.ts";
import { hintText } from "../hints/wording.ts";
import type { Kit } from "../review/kit.ts";

const MOVE_MS = 1300;

/** Watches from what lies on the table, or says why there is nothing to watch. */
export async function startWatching(kit: Kit): Promise<void> {
  const { director, coach, verdicts, notice } = kit;
  const from = director.shown;
  if (from.position.isWon) {
    notice.say(t("watch.already-won"));
    return;
  }
  const found = await verdicts.ask(async (signal) => ({
    win: await coach.winningLine(from.position, signal),
  }));
  if (found?.win) watch(kit, from, found.win, t("watch.over"));
  else if (found && coach.known(from.position) === "lost") await verdicts.offerWayBack();
  else if (found) notice.stand(t("verdict.unknown"));
}

/** Plays a given win, and says `ending` when it is over. */
export function watch(kit: Kit, from: Line, win: Move[], ending: string): void {
  kit.director.run("note-solution");
  kit.director.enter(new Watch(kit, from, win, ending));
}

class Watch implements Mode {
  readonly name = "watching";
  readonly whyNoMoves = t("watch.no-moves");
  readonly #kit: Kit;
  readonly #beneath: Mode;
  readonly #speed = byId<HTMLSelectElement>("watch-speed");
  /** Where the solution begins. */
  readonly #first: number;
  readonly #ending: string;
  #line: Line;
  #isRunning = true;
  #timer: number | undefined;

  constructor(kit: Kit, from: Line, win: Move[], ending: string) {
    this.#ending = ending;
    this.#kit = kit;
    this.#beneath = kit.director.mode;
    this.#first = from.cursor;
    this.#line = from.play(...win).seek(from.cursor);
  }

  get scene(): Scene {
    const line = this.#line;
    const unmarked = { mistake: undefined, goal: undefined, trapped: undefined };
    return { ...this.#beneath.scene, ...unmarked, shown: line, suggested: line.nextMove };
  }

  get commands(): Handlers {
    const { director } = this.#kit;
    const line = this.#line;
    const hasBegun = line.cursor > this.#first;
    const hasMore = line.nextMove !== undefined;
    const back = hasBegun && (() => this.#step(-1, false));
    const forward = hasMore && (() => this.#step(1, false));
    const toggle = hasMore && (() => this.#run(!this.#isRunning));
    return {
      ...director.passOn("new", "review", "play-from"),
      restart: () => this.#step(this.#first - line.cursor, true),
      back,
      undo: back,
      forward,
      redo: forward,
      pause: toggle,
      "toggle-playback": toggle,
      "take-over": hasMore && (() => director.run("play-from", { line })),
      close: () => director.leave(),
      watch: false,
    };
  }

  enter(until: AbortSignal): void {
    const carryOn = (): void => this.#run(this.#isRunning);
    showDock("watch", until);
    attentionChanged.on(carryOn, until);
    this.#speed.addEventListener("change", carryOn, { signal: until });
    until.addEventListener("abort", () => clearTimeout(this.#timer));
    this.#describe();
    carryOn();
    byId("watch-toggle").focus({ preventScroll: true });
  }

  #step(by: number, keepsRunning: boolean): void {
    this.#line = this.#line.seek(this.#line.cursor + by);
    this.#describe();
    this.#run(keepsRunning && this.#line.nextMove !== undefined);
    this.#kit.director.show(by === 1 ? "move" : by === -1 ? "undo" : "jump");
  }

  #run(isRunning: boolean): void {
    this.#isRunning = isRunning;
    byId("watch-toggle").textContent = t(isRunning ? "tool.pause" : "watch.play");
    clearTimeout(this.#timer);
    if (!isRunning || !isAtTable()) return;
    this.#timer = setTimeout(() => this.#step(1, true), MOVE_MS / Number(this.#speed.value));
  }

  #describe(): void {
    const { position, moves, cursor, nextMove } = this.#line;
    const rest = moves.slice(cursor);
    const reason = (): string =>
      hintText(position, nextMove as Move, explainFirst(this.#kit.engine, position, rest));
    const text = nextMove ? `${reason()} ${t("watch.left", { count: rest.length })}` : this.#ending;
    byId("watch-text").replaceChildren(...withChips(text));
  }
}
