// Runs the page's reader. Takes `{config, cases}` as JSON on stdin, each case being `readBoard`'s arguments.
import { readFileSync } from "node:fs";

const { config, cases } = JSON.parse(readFileSync(0, "utf8"));
globalThis.document = { getElementById: () => ({ textContent: JSON.stringify(config) }) };
const { readBoard } = await import("../../client/boards/reading.ts");
console.log(JSON.stringify(cases.map((one) => readBoard(...one))));
