// Runs the page's coach on the page's engine, outside a browser. Reads jobs as JSON on stdin.
import { readFileSync } from "node:fs";
import { Coach } from "../../client/coach/coach.ts";
import { explainFirst } from "../../client/coach/reasons.ts";
import { advise, answer, findPar, judge } from "../../client/coach/searching.ts";
import { unseenAfter } from "../../client/coach/seen.ts";
import { findTurningPoint } from "../../client/coach/turning-point.ts";
import { useEngine } from "../../client/engine/loaded.ts";
import { SearchEngine } from "../../client/engine/search-engine.ts";
import { movesThatFollow } from "../../client/features/play/auto-play.ts";
import { Detours } from "../../client/features/review/detours.ts";

const wasm = readFileSync("src/docena/built/engine.wasm");
const engine = await SearchEngine.create(await WebAssembly.compile(wasm));
useEngine(engine);
const { signal } = new AbortController();
const goOn = async () => true;
// No time limit, so that a busy machine gives the same answers.
const solver = {
  ask: (position, question) => answer(engine, position, { ...question, ms: Infinity }, goOn),
  advise: (position, unseen) => advise(engine, position, unseen, goOn),
};
const explainer = { wayToFree: async (position, card) => engine.wayToFree(position, card) };
const newCoach = () => new Coach(solver, explainer);

/** One of the moves that keep the win, chosen by a number. */
async function stray(coach, position, choice) {
  if (choice === undefined) return undefined;
  const moves = engine.moves(position);
  const move = moves[choice % moves.length];
  const verdict = await coach.verdict(engine.play(position, move), signal);
  return verdict === "winnable" ? move : undefined;
}

const tasks = {
  /** Follows hints to the end, as the page gives them. `strays` are moves made instead, by turn. */
  async hints({ game, start, par, parAfter = 0, fixedGoal, autoPlay, strays = {} }) {
    const coach = newCoach();
    const history = [engine.begin(game, start)];
    const hints = [];
    let standing = fixedGoal && { card: fixedGoal, isFixed: true };
    while (!history.at(-1).isWon && hints.length < 1000) {
      if (par && hints.length === parAfter) coach.keepPar(history[0], par);
      const { move, reason, goal, looked } = await coach.hint(history, signal, standing);
      const position = history.at(-1);
      const made = (await stray(coach, position, strays[hints.length])) ?? move;
      const played = [made, ...(autoPlay ? movesThatFollow(position, made, []) : [])];
      hints.push({ move, goal, looked, played, ...reason });
      const passed = engine.replay(position, played).slice(1);
      history.push(...passed);
      const isOpen = goal && !passed.some((later) => later.isFree(goal));
      standing = isOpen ? { ...standing, card: goal } : undefined;
    }
    return hints;
  },
  reasons({ game, start, moves }) {
    const positions = engine.replay(engine.begin(game, start), moves);
    return moves.map((move, at) => ({
      move,
      ...explainFirst(positions[at], moves.slice(at)),
    }));
  },
  advice({ game, start, moves = [] }) {
    const history = engine.replay(engine.begin(game, start), moves);
    return advise(engine, history.at(-1), unseenAfter(history), goOn);
  },
  judgement: ({ game, start, moves }) => judge(engine, engine.begin(game, start), moves, goOn),
  par: ({ game, start }) => findPar(engine, engine.begin(game, start), goOn),
  wins: ({ game, start, moves }) => engine.wins(engine.begin(game, start), moves),
  async detours({ game, start, moves, par }) {
    const history = engine.replay(engine.begin(game, start), moves);
    const detours = new Detours(newCoach(), history, moves);
    if (par) detours.learn(par);
    await detours.search(signal, () => undefined);
    return detours.all.map((detour) => ({ ...detour, way: detours.wayFrom(detour.step) }));
  },
  review: ({ game, start, moves }) =>
    newCoach().turningPoint(engine.replay(engine.begin(game, start), moves), signal),
  assess: ({ game, start }) => newCoach().assess(engine.begin(game, start), signal),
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
