import type { Engine } from "./engine.ts";

/** The page's engine. A page loads it before anything else runs. */
export let engine: Engine;

export function useEngine(loaded: Engine): void {
  engine = loaded;
}
