/** Plays a win on a copy of the game, move by move. */

import { html, type TemplateResult } from "lit-html";
import { coach } from "../../coach/page-coach.ts";
import { explainFirst } from "../../coach/reasons.ts";
import type { Handlers } from "../../director/commands.ts";
import { director } from "../../director/director.ts";
import type { Mode, Scene } from "../../director/mode.ts";
import * as notice from "../../director/notice.ts";
import { Playback } from "../../director/playback.ts";
import type { Line } from "../../engine/line.ts";
import type { Move } from "../../engine/types.ts";
import { t } from "../../site/text.ts";
import { withChips } from "../../ui/chips.ts";
import { stepButton } from "../../ui/choices.ts";
import * as verdicts from "../hints/verdicts.ts";
import { hintText } from "../hints/wording.ts";

const MOVE_MS = 1300;
const SPEEDS = { "×½": 0.5, "×1": 1, "×2": 2, "×5": 5 };
let speed = 1;

/** Watches from what lies on the table, or says why there is nothing to watch. */
export async function watchSolution(): Promise<void> {
  const from = director.shown;
  if (from.position.isWon) return notice.say(t("watch.already-won"));
  const found = await verdicts.ask(async (signal) => ({
    win: await coach.winningLine(from.position, signal),
  }));
  if (found?.win) watch(from, found.win, t("watch.over"));
  else if (found && coach.known(from.position) === "lost") await verdicts.offerWayBack();
  else if (found) notice.pin(t("verdict.unknown"));
}

/** Plays a given win, and says `ending` when it is over. */
export function watch(from: Line, win: Move[], ending: string): void {
  director.run("note-help");
  director.enter(new Watch(from, win, ending));
}

class Watch implements Mode {
  readonly name = "watching";
  readonly whyNoMoves = t("watch.no-moves");
  readonly #beneath: Mode;
  readonly #playback: Playback;
  readonly #ending: string;

  constructor(from: Line, win: Move[], ending: string) {
    this.#beneath = director.mode;
    this.#playback = new Playback(from, win, (cause) => director.show(cause));
    this.#ending = ending;
  }

  get scene(): Scene {
    const { line: shown, rest, step } = this.#playback;
    const [first, last] = [shown.cursor - step, shown.cursor + rest.length];
    const secretAfter = shown.opening.game.draw ? shown.cursor + 1 : undefined;
    const moveList = { line: shown, first, last, secretAfter };
    const dock = { id: "watch", view: this.#view() };
    return { ...this.#beneath.scene, shown, marks: { suggested: rest[0] }, dock, moveList };
  }

  get commands(): Handlers {
    const playback = this.#playback;
    const { line, rest } = playback;
    return {
      ...director.passOn("new", "review", "play-from"),
      ...playback.commands,
      seek: (cursor) => playback.seek(playback.step + cursor - line.cursor),
      restart: () => playback.seek(0, true),
      "take-over": rest.length > 0 && (() => director.run("play-from", { line })),
      close: () => director.leave(),
      watch: false,
    };
  }

  enter(until: AbortSignal): void {
    this.#playback.start(() => MOVE_MS / speed, until);
  }

  #caption(): string {
    const { line, rest } = this.#playback;
    if (!rest[0]) return this.#ending;
    const reason = explainFirst(line.position, rest);
    return `${hintText(line.position, rest[0], reason)} ${t("watch.left", { count: rest.length })}`;
  }

  #view(): TemplateResult {
    const playback = this.#playback;
    const setSpeed = ({ target }: Event): void => {
      speed = Number((target as HTMLSelectElement).value);
      playback.seek(playback.step, playback.isRunning);
    };
    return html`<p id="watch-text">${withChips(this.#caption())}</p>
      <div class="buttons">
        ${stepButton("watch-back", "back", t("review.back"))}
        <button type="button" class="button primary" id="watch-toggle" data-action="toggle-playback"
          data-autofocus>${t(playback.isRunning ? "tool.pause" : "watch.play")}</button>
        ${stepButton("watch-step", "forward", t("review.forward"))}
        <select id="watch-speed" aria-label=${t("watch.speed")} @change=${setSpeed}>
          ${Object.entries(SPEEDS).map(
            ([name, value]) =>
              html`<option value=${value} ?selected=${value === speed}>${name}</option>`,
          )}
        </select>
        <button type="button" class="button" id="watch-take-over"
          data-action="take-over">${t("watch.take-over")}</button>
      </div>`;
  }
}
