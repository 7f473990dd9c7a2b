// Reads typed requests with the page's own reader. Takes `{words, piles, lines}` as JSON on stdin.
import { readFileSync } from "node:fs";
import { understand } from "../../client/a11y/typed.ts";

const { words, piles, lines } = JSON.parse(readFileSync(0, "utf8"));
const read = (line) => understand(line, piles, (key) => words[`words.${key}`]) ?? null;
console.log(JSON.stringify(lines.map(read)));
