// Reads a JSON list of [text, game] from standard input with the page's reader.
import { readFileSync } from "node:fs";
import type { Shape } from "../../client/boards/notation.ts";
import { readBoard } from "../../client/boards/reading.ts";

const cases: [string, Shape][] = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(cases.map(([text, game]) => readBoard(text, game))));
