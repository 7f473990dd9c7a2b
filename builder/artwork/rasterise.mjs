// Turns the SVG on standard input into a PNG. Usage: node rasterise.mjs WIDTH FILE
import { readFileSync, writeFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const [width, file] = process.argv.slice(2);
const picture = new Resvg(readFileSync(0, "utf8"), { fitTo: { mode: "width", value: +width } });
writeFileSync(file, picture.render().asPng());
