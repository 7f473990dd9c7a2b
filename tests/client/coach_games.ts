// Runs the page's coach on the page's engine, outside a browser. Reads jobs as JSON on stdin.
import { readFileSync } from "node:fs";
import { Coach } from "../../client/coach/coach.ts";
import { Detours } from "../../client/coach/detours.ts";
import { answer, findPar } from "../../client/coach/searching.ts";
import { findTurningPoint } from "../../client/coach/turning-point.ts";
import { Engine } from "../../client/engine/engine.ts";

const wasm = readFileSync("src/docena/built/engine.wasm");
const engine = await Engine.create(await WebAssembly.compile(wasm));
const { signal } = new AbortController();
const goOn = async () => true;
// No time limit, so that a busy machine gives the same answers.
const solver = {
  ask: (position, question) => answer(engine, position, { ...question, ms: Infinity }, goOn),
};

const tasks = {
  async hints({ game, start, par, parAfter = 0 }) {
    const coach = new Coach(engine, solver);
    const history = [engine.begin(game, start)];
    const hints = [];
    while (!history.at(-1).isWon && hints.length < 1000) {
      if (par && hints.length === parAfter) coach.keepPar(history[0], par);
      const { move, reason } = await coach.advise(history, signal);
      hints.push({ move, ...reason });
      history.push(engine.play(history.at(-1), move));
    }
    return hints;
  },
  par: ({ game, start }) => findPar(engine, engine.begin(game, start), goOn),
  wins: ({ game, start, moves }) => engine.wins(engine.begin(game, start), moves),
  async detours({ game, start, moves, par }) {
    const history = engine.replay(engine.begin(game, start), moves);
    const detours = new Detours(engine, new Coach(engine, solver), history, moves);
    if (par) detours.learn(par);
    await detours.search(signal, () => undefined);
    return detours.all.map((detour) => ({ ...detour, way: detours.wayFrom(detour.step) }));
  },
  review: ({ game, start, moves }) =>
    new Coach(engine, solver).turningPoint(engine.replay(engine.begin(game, start), moves), signal),
  assess: ({ game, start }) => new Coach(engine, solver).assess(engine.begin(game, start), signal),
  deadEnd: ({ game, start }) => engine.isDeadEnd(engine.begin(game, start)),
  async bisect({ verdicts }) {
    const probes = [];
    const point = await findTurningPoint(verdicts.length - 1, async (moves) => {
      probes.push(moves);
      return verdicts[moves];
    });
    return { point: [point.lastWinnable, point.firstLost], probes };
  },
};

const results = [];
for (const job of JSON.parse(readFileSync(0, "utf8"))) results.push(await tasks[job.task](job));
console.log(JSON.stringify(results));
