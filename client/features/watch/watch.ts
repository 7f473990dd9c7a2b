/** Plays a win on a copy of the game, move by move. */

import { html, type TemplateResult } from "lit-html";
import type { Coach } from "../../coach/coach.ts";
import { explainFirst } from "../../coach/reasons.ts";
import type { Handlers } from "../../director/commands.ts";
import type { Director } from "../../director/director.ts";
import type { Mode, Scene } from "../../director/mode.ts";
import { Playback } from "../../director/playback.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Line } from "../../engine/line.ts";
import type { Move } from "../../engine/types.ts";
import { t } from "../../site/text.ts";
import { withChips } from "../../ui/chips.ts";
import { stepButton } from "../../ui/choices.ts";
import type { Notice } from "../../ui/notice.ts";
import type { Verdicts } from "../hints/verdicts.ts";
import { hintText } from "../hints/wording.ts";

const MOVE_MS = 1300;
const SPEEDS = { "×½": 0.5, "×1": 1, "×2": 2, "×5": 5 };
let speed = 1;

interface Context {
  director: Director;
  engine: Engine;
}

/** Watches from what lies on the table, or says why there is nothing to watch. */
export async function watchSolution(
  context: Context & { coach: Coach; verdicts: Verdicts; notice: Notice },
): Promise<void> {
  const { director, coach, verdicts, notice } = context;
  const from = director.shown;
  if (from.position.isWon) return notice.say(t("watch.already-won"));
  const found = await verdicts.ask(async (signal) => ({
    win: await coach.winningLine(from.position, signal),
  }));
  if (found?.win) watch(context, from, found.win, t("watch.over"));
  else if (found && coach.known(from.position) === "lost") await verdicts.offerWayBack();
  else if (found) notice.stand(t("verdict.unknown"));
}

/** Plays a given win, and says `ending` when it is over. */
export function watch(context: Context, from: Line, win: Move[], ending: string): void {
  context.director.run("note-help");
  context.director.enter(new Watch(context, from, win, ending));
}

class Watch implements Mode {
  readonly name = "watching";
  readonly whyNoMoves = t("watch.no-moves");
  readonly #context: Context;
  readonly #beneath: Mode;
  readonly #playback: Playback;
  readonly #ending: string;

  constructor(context: Context, from: Line, win: Move[], ending: string) {
    this.#context = context;
    this.#beneath = context.director.mode;
    this.#playback = new Playback(from, win, (cause) => context.director.show(cause));
    this.#ending = ending;
  }

  get scene(): Scene {
    const { line: shown, rest } = this.#playback;
    const dock = { id: "watch", view: this.#view() };
    return { ...this.#beneath.scene, shown, marks: { suggested: rest[0] }, dock };
  }

  get commands(): Handlers {
    const [{ director }, playback] = [this.#context, this.#playback];
    const { line, rest } = playback;
    return {
      ...director.passOn("new", "review", "play-from"),
      ...playback.commands,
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
    const reason = explainFirst(this.#context.engine, line.position, rest);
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
