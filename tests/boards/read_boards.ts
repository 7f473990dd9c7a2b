// Reads a JSON list of [text, game] from standard input with the page's reader.
import { readFileSync } from "node:fs";
import { readBoard } from "../../client/boards/reading.ts";
import type { Game } from "../../client/engine/types.ts";

const cases: [string, Game][] = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(cases.map(([text, game]) => readBoard(text, game))));
