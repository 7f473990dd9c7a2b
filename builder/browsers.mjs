// The oldest browsers that the page works in, which docs/playing.md names, and a check of the
// stylesheets against them. esbuild rewrites or refuses newer syntax, but knows nothing of these.
import compatibility from "@mdn/browser-compat-data" with { type: "json" };
import { parse, walk } from "css-tree";

export const BROWSERS = { chrome: "111", safari: "16.4", firefox: "121" };

/** A browser that lacks one of these looks plainer or is slower, and plays the same. */
const OPTIONAL = `accent-color contain-intrinsic-size content-visibility forced-color-adjust
  overscroll-behavior overscroll-behavior-y paint-order safe style ui-monospace user-select zoom`.split(
  /\s+/,
);

const { properties, selectors, types, "at-rules": atRules } = compatibility.css;

function unitFeature(unit) {
  if (/^[dsl]v(h|w|min|max)$/.test(unit)) return types.length.viewport_percentage_units_dynamic;
  return unit.startsWith("cq") ? types.length.container_query_length_units : types.length[unit];
}

/** MDN's entry for what a node of the stylesheet uses. */
function featureOf({ type, name, property, unit }, declaration) {
  if (type === "Declaration") return properties[property];
  if (type === "Identifier") return properties[declaration?.property]?.[name];
  if (type === "Dimension") return unitFeature(unit);
  if (type === "Function") return types[name] ?? types.color[name] ?? types.gradient[name];
  if (type === "Atrule") return atRules[name];
  return type.startsWith("Pseudo") ? selectors[name] : undefined;
}

function lacks(browser, { support }) {
  const isEnough = ({ version_added: added, version_removed: removed, prefix, flags }) =>
    !removed &&
    !prefix &&
    !flags &&
    Number.parseFloat(`${added}`.replace("≤", "")) <= BROWSERS[browser];
  return ![support[browser]].flat().some(isEnough);
}

/** A line for each thing that a browser lacks, such as "dvh: chrome". */
export function unsupportedIn(css) {
  const faults = new Set();
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    const name = node.name ?? node.property ?? node.unit;
    const isOptional = [name, this.declaration?.property].some((one) => OPTIONAL.includes(one));
    const feature = featureOf(node, this.declaration)?.__compat;
    if (!feature || /^-(webkit|moz)-/.test(name) || isOptional) return;
    const lacking = Object.keys(BROWSERS).filter((browser) => lacks(browser, feature));
    if (lacking.length) faults.add(`${name}: ${lacking.join(", ")}`);
  });
  return [...faults];
}
