// Puts hints and reasons into words, as a page would. Takes `{config, jobs}` as JSON on stdin.
import { readFileSync } from "node:fs";

const { config, jobs } = JSON.parse(readFileSync(0, "utf8"));
globalThis.document = { getElementById: () => ({ textContent: JSON.stringify(config) }) };
const { useEngine } = await import("../../client/engine/loaded.ts");
const { SearchEngine } = await import("../../client/engine/search-engine.ts");
const { hintText } = await import("../../client/features/hints/wording.ts");
const { pagesOf } = await import("../../client/features/reason/pages.ts");

const wasm = readFileSync("src/docena/built/engine.wasm");
const engine = await SearchEngine.create(await WebAssembly.compile(wasm));
useEngine(engine);

function word({ game, start, hints, losing, about }) {
  const opening = engine.begin(game, start);
  if (losing) {
    const why = engine.explainLoss(opening, losing, about);
    return pagesOf(why, opening.slotOf(why.moved));
  }
  const moves = hints.map(({ move }) => move);
  const positions = engine.replay(opening, moves);
  return hints.map((hint, at) => hintText(positions[at], hint.move, hint, hint.goal));
}

console.log(JSON.stringify(jobs.map(word)));
