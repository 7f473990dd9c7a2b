import { all, byId } from "../shell/dom.ts";
import { Signal } from "../shell/signal.ts";
import { focusTable } from "./notice.ts";

export type Dock = "finder" | "review" | "watch" | "tutorial" | "victory";

/** The strips beside the table, of which one is open at a time. */
export class Docks {
  readonly changed = new Signal();
  readonly #closed = new Signal<Dock>();
  #open: Dock | undefined;

  constructor() {
    for (const dock of all(".dock")) {
      const close = document.getElementById(`${dock.id}-close`);
      close?.addEventListener("click", () => this.close());
      dock.addEventListener("keydown", ({ key }) => key === "Escape" && close?.click());
    }
  }

  isOpen(dock: Dock): boolean {
    return this.#open === dock;
  }

  open(dock: Dock): void {
    if (this.#open === dock) return;
    this.close();
    this.#open = dock;
    byId(dock).hidden = false;
    this.changed.send();
  }

  /** With a name, closes only that dock. */
  close(dock = this.#open): void {
    if (!dock || dock !== this.#open) return;
    const hadFocus = byId(dock).matches(":focus-within");
    this.#open = undefined;
    byId(dock).hidden = true;
    if (hadFocus) focusTable();
    this.#closed.send(dock);
    this.changed.send();
  }

  whenClosed(dock: Dock, run: () => void): void {
    this.#closed.on((closed) => closed === dock && run());
  }
}
