/** An event with typed listeners, called in the order that they were added. */
export class Signal<Value = void> {
  readonly #listeners: ((value: Value) => void)[] = [];

  on(listener: (value: Value) => void): void {
    this.#listeners.push(listener);
  }

  send(value: Value): void {
    for (const listener of this.#listeners) listener(value);
  }
}
