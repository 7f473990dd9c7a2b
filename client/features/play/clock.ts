/** A stopwatch. */
export class Clock {
  #counted: number;
  #since: number | undefined;

  constructor(ms: number) {
    this.#counted = ms;
  }

  get ms(): number {
    const running = this.#since === undefined ? 0 : performance.now() - this.#since;
    return Math.round(this.#counted + running);
  }

  get isRunning(): boolean {
    return this.#since !== undefined;
  }

  add(ms: number): void {
    this.#counted += ms;
  }

  run(running: boolean): void {
    this.#counted = this.ms;
    this.#since = running ? performance.now() : undefined;
  }
}
