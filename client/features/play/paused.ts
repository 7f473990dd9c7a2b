import type { Handlers } from "../../director/commands.ts";
import type { Director } from "../../director/director.ts";
import type { Mode, Scene } from "../../director/mode.ts";
import { readText, removeText, writeText } from "../../store/web-storage.ts";

const keyFor = ({ subject }: Scene): string => `docena.paused ${subject.opening.game.name}`;

export const wasLeftPaused = (scene: Scene): boolean =>
  scene.address.saved !== undefined && readText(keyFor(scene)) === scene.address.saved;

/** The cards are covered and the clock is stopped, also after a reload. */
export class Paused implements Mode {
  readonly name = "paused";
  readonly #director: Director;
  readonly #beneath: Mode;

  constructor(director: Director) {
    this.#director = director;
    this.#beneath = director.mode;
  }

  get scene(): Scene {
    return { ...this.#beneath.scene, victory: undefined, dock: { id: "paused" } };
  }

  get commands(): Handlers {
    const resume = (): void => this.#director.leave();
    const passed = this.#director.passOn("new", "restart", "review", "watch");
    return { ...passed, pause: resume, close: resume, type: false };
  }

  enter(until: AbortSignal): void {
    const key = keyFor(this.scene);
    writeText(key, this.scene.address.saved ?? "");
    until.addEventListener("abort", () => removeText(key));
  }
}
