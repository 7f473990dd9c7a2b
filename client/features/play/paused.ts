import { director } from "../../director/director.ts";
import type { Mode, Scene } from "../../director/mode.ts";
import { readText, removeText, writeText } from "../../store/web-storage.ts";

const keyFor = ({ subject }: Scene): string => `docena.paused ${subject.opening.game.name}`;

export const wasLeftPaused = (scene: Scene): boolean =>
  scene.address.saved !== undefined && readText(keyFor(scene)) === scene.address.saved;

/** The cards are covered and the clock is stopped, also after a reload. */
export const pausedOver = (beneath: Mode): Mode => ({
  name: "paused",
  get scene(): Scene {
    return { ...beneath.scene, victory: undefined, dock: { id: "paused" } };
  },
  commands: {
    ...director.passOn("new", "restart", "review", "watch"),
    pause: () => director.leave(),
    close: () => director.leave(),
    type: false,
  },
  enter(until) {
    const key = keyFor(beneath.scene);
    writeText(key, beneath.scene.address.saved ?? "");
    until.addEventListener("abort", () => removeText(key));
  },
});
