/** The better moves that a review plays on the table. */

import type { Handlers } from "../../director/commands.ts";
import { director } from "../../director/director.ts";
import { Playback } from "../../director/playback.ts";
import type { Line } from "../../engine/line.ts";
import { DRAW } from "../../engine/notation.ts";
import type { Move } from "../../engine/types.ts";
import { t } from "../../site/text.ts";
import { timeScale } from "../../table/motion.ts";
import { isAtTable } from "../../ui/attention.ts";

/** Time to read the reason, and to find its cards on the table. */
const READING_MS_A_LETTER = 70;
const MOVE_MS = 1700;
const DRAW_MS = 400;
/** The last position stays in sight for this long. */
const ENDING_MS = 4000;

export class ShownWay {
  /** While a way is being shown. */
  playback: Playback | undefined;
  /** Aborted when whatever plays by itself, or is about to, should stop. */
  #playing = new AbortController();
  readonly #end: () => void;

  /** `end` goes back to the review's own moves. */
  constructor(end: () => void) {
    this.#end = end;
  }

  /** A step past either end of a way ends it. */
  get commands(): Handlers {
    if (!this.playback) return {};
    const { commands } = this.playback;
    const [back, forward] = [commands.back || this.#end, commands.forward || this.#end];
    return { back, undo: back, forward, redo: forward };
  }

  get place(): string | undefined {
    if (!this.playback) return undefined;
    const [{ step }, count] = [this.playback, this.playback.moves.length];
    return t("review.way-place", { step: Math.min(step + 1, count), count });
  }

  show(from: Line, moves: Move[]): void {
    this.stop();
    const playback = new Playback(from, moves, (cause) => director.show(cause));
    const pauseMs = (): number => (playback.step && playback.rest[0] === DRAW ? DRAW_MS : MOVE_MS);
    this.playback = playback;
    playback.start(pauseMs, this.#playing.signal, { ms: ENDING_MS, run: this.#end });
    director.show();
  }

  /** Calls `show` once the text has been read, unless the player does something first. */
  afterReading(text: string, show: () => void): void {
    const { signal } = this.#playing;
    const showUnasked = (): unknown => !signal.aborted && isAtTable() && show();
    if (timeScale()) setTimeout(showUnasked, text.length * READING_MS_A_LETTER);
  }

  stop(): void {
    this.#playing.abort();
    this.#playing = new AbortController();
    this.playback = undefined;
  }
}
