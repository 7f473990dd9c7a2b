// Plays puzzles as the page would choose them. Each step says its day and what happens in it.
import { readFileSync } from "node:fs";
import { choose, runOn } from "../../client/features/puzzles/choosing.ts";
import { levelAfter, triesOf } from "../../client/features/puzzles/progress.ts";

function practise({ mined, own, steps }) {
  const results = [];
  const laid = [];
  let at = 1000;
  return steps.map(({ day, happenings, kind, puzzle: asked }) => {
    const puzzle = asked ?? choose({ mined, own, tries: triesOf(results), today: day, laid }, kind);
    laid.push(puzzle);
    const level = mined[puzzle - 1]?.level;
    // A union of records comes in no order.
    for (const what of happenings) results.unshift({ puzzle, level, day, what, at: at++ });
    const tries = triesOf(results);
    return { puzzle, level: levelAfter(tries), run: runOn(tries, day).length };
  });
}

console.log(JSON.stringify(practise(JSON.parse(readFileSync(0, "utf8")))));
