import type { Handlers } from "../../director/commands.ts";
import type { Director } from "../../director/director.ts";
import type { Mode, Scene } from "../../director/mode.ts";
import { byId } from "../../lib/dom.ts";
import { readText, removeText, writeText } from "../../store/web-storage.ts";
import { showDock } from "../../ui/docks.ts";
import type { Kit } from "../review/kit.ts";

const keyFor = ({ subject }: Scene): string => `docena.paused ${subject.opening.game.name}`;

export const wasLeftPaused = (scene: Scene): boolean =>
  scene.address.saved !== undefined && readText(keyFor(scene)) === scene.address.saved;

/** The cards are covered and the clock is stopped, also after a reload. */
export class Paused implements Mode {
  readonly name = "paused";
  readonly #director: Director;
  readonly #beneath: Mode;

  constructor({ director }: Kit) {
    this.#director = director;
    this.#beneath = director.mode;
  }

  get scene(): Scene {
    return { ...this.#beneath.scene, victory: undefined };
  }

  get commands(): Handlers {
    const resume = (): void => this.#director.leave();
    const passed = this.#director.passOn("new", "restart", "review", "watch");
    return { ...passed, pause: resume, close: resume, type: false };
  }

  enter(until: AbortSignal): void {
    const [table, key] = [byId("table"), keyFor(this.scene)];
    writeText(key, this.scene.address.saved ?? "");
    table.inert = true;
    until.addEventListener("abort", () => {
      removeText(key);
      table.inert = false;
    });
    showDock("paused", until);
    byId("resume").focus({ preventScroll: true });
  }
}
