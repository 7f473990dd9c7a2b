// Takes the 12 court figures out of @letele/playing-cards, which ships them as React components,
// and writes each as a small SVG in Docena's colours. Usage: node courts.mjs FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { optimize } from "svgo";
import { BLUE, GOLD, HEADROOM, headwear, OUTLINE, RED } from "./headwear.mjs";
import { ELBOW_ROOM, SHORTENED, SHORTENING, SIDES } from "./sides.mjs";

const TEAL = "#3f8f8a";
const COLOURS = { "#FC4": GOLD, red: RED, "#44F": BLUE };
/** These are mirrored, so that every figure leaves the upper left corner to the index. */
const MIRRORED = ["JH", "JC", "JD", "QC", "QD", "QS"];
const BOX = [-ELBOW_ROOM, -HEADROOM, 390 + 2 * ELBOW_ROOM, 600 + 2 * HEADROOM].join(" ");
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

const shortened = (figure) =>
  `<clipPath id="half-cut"><path d="${SHORTENING}"/></clipPath>
  <g clip-path="url(#half-cut)">${figure}</g>`;

/** The black suits wear no red, so that a figure never belies its suit's colour. */
const recoloured = (svg, suit) =>
  "HD".includes(suit) ? svg : svg.replaceAll(BLUE, TEAL).replaceAll(RED, BLUE);

for (const suit of "HCDS") {
  for (const rank of "JQK") {
    const card = deck[suit + rank.toLowerCase()]({});
    const paths = card.children
      .find((child) => child?.tag === "defs")
      .children.filter((symbol) => symbol.props.viewBox === FIGURE_BOX)
      .reverse()
      .flatMap((layer) => layer.children.filter((shape) => shape.tag === "path"))
      .map(drawPath);
    const figure = paths.join("").replaceAll("<path ", '<path transform="scale(.3)" ');
    const mirror = MIRRORED.includes(rank + suit) ? 'transform="matrix(-1 0 0 1 390 0)"' : "";
    // The figure is drawn once and turned, as on a real card.
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${BOX}"><g ${mirror}>
      <g id="half" stroke-linecap="round" stroke-linejoin="round">
        ${SHORTENED.includes(rank + suit) ? shortened(figure) : figure}
        <g stroke="${OUTLINE}" stroke-width="3">${headwear(rank, suit)}${SIDES[rank + suit]}</g>
      </g>
      <use href="#half" transform="rotate(180 195 300)"/></g></svg>`;
    const precise = { transformPrecision: 3, floatPrecision: 3 };
    const plugins = [
      { name: "convertPathData", params: { ...precise, floatPrecision: 0, makeArcs: false } },
      "cleanupAttrs",
    ];
    const { data } = optimize(recoloured(svg, suit), { plugins });
    writeFileSync(`${process.argv[2]}/court-${rank}${suit}.svg`, data);
  }
}
