// Turns SVG into PNG. Standard input is a JSON list of [file, width, svg].
// Usage: node rasterise.mjs [--palette]
import { readFileSync, writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { palettePng } from "./palette.mjs";

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
for (const [file, width, svg] of await json(process.stdin)) {
  const picture = new Resvg(svg, { fitTo: { mode: "width", value: width } }).render();
  writeFileSync(file, process.argv.includes("--palette") ? palettePng(picture) : picture.asPng());
}
