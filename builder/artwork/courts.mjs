// Takes the 12 court figures out of @letele/playing-cards, which ships them as React components,
// and writes each as a small SVG in Docena's colours. Usage: node courts.mjs FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { optimize } from "svgo";
import { GOLD, HEADROOM, headwear, OUTLINE, RED } from "./headwear.mjs";

const COLOURS = { "#FC4": GOLD, red: RED, "#44F": "#27507a" };
const FIGURE_BOX = "0 0 1300 2000";

const source = readFileSync("node_modules/@letele/playing-cards/dist/index.esm.js", "utf8");
const withoutReact = `
  const _extends = Object.assign;
  const React = { createElement: (tag, props, ...children) => ({ tag, props, children }) };
  ${source.replace(/^import .*$/gm, "")}`;
const deck = await import(`data:text/javascript,${encodeURIComponent(withoutReact)}`);

function drawPath({ props: { d, fill = "#1b2230", stroke, strokeWidth } }) {
  const paint = stroke
    ? `fill="none" stroke="${OUTLINE}" stroke-width="${strokeWidth * 1.25}"`
    : `fill="${COLOURS[fill] ?? fill}"`;
  return `<path d="${d}" ${paint}/>`;
}

for (const suit of "HCDS") {
  for (const rank of "JQK") {
    const card = deck[suit + rank.toLowerCase()]({});
    const paths = card.children
      .find((child) => child?.tag === "defs")
      .children.filter((symbol) => symbol.props.viewBox === FIGURE_BOX)
      .reverse()
      .flatMap((layer) => layer.children.filter((shape) => shape.tag === "path"))
      .map(drawPath);
    // The figure is drawn once and turned, as on a real card; the box shows its upper two thirds.
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 -${HEADROOM} 390 480">
      <g id="half" stroke-linecap="round" stroke-linejoin="round">
        ${paths.join("").replaceAll("<path ", '<path transform="scale(.3)" ')}
      </g>
      <use href="#half" transform="rotate(180 195 300)"/>${headwear(rank, suit)}</svg>`;
    const precise = { transformPrecision: 3, floatPrecision: 3 };
    const plugins = [
      { name: "convertPathData", params: { ...precise, floatPrecision: 0, makeArcs: false } },
      "cleanupAttrs",
    ];
    writeFileSync(`${process.argv[2]}/court-${rank}${suit}.svg`, optimize(svg, { plugins }).data);
  }
}
