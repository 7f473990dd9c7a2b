/** An event with typed listeners. None may count on running before or after another. */
export class Signal<Value = void> {
  readonly #listeners = new Set<(value: Value) => void>();

  /** With `until`, listens only until that is aborted. */
  on(listener: (value: Value) => void, until?: AbortSignal): void {
    this.#listeners.add(listener);
    until?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  send(value: Value): void {
    for (const listener of [...this.#listeners]) listener(value);
  }
}
