import type { Position } from "../engine/position.ts";
import type { Arrow } from "../engine/types.ts";
import { svg } from "../lib/dom.ts";
import { arrowShapes } from "./arrow-shape.ts";
import type { Glyph } from "./card-view.ts";
import type { Layout } from "./layout.ts";
import { timeScale } from "./motion.ts";

const MASK_ID = "arrow-mask";
/** The clear border around a rank or a suit, in the units of its symbol, which is 100 tall. */
const HALO = 26;

/** The arrows between cards. They pass behind ranks and suits, and taps go through them. */
export class Arrows {
  readonly element = svg("svg", { class: "arrow", "aria-hidden": "true" });

  clear(): void {
    if (this.element.firstChild) this.element.replaceChildren();
  }

  draw(layout: Layout, position: Position, arrows: Arrow[], glyphs: Glyph[]): void {
    const paths = arrowShapes(layout, position, arrows, glyphs).map((corners) => {
      const d = `M${corners.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}Z`;
      return svg("path", { d, mask: `url(#${MASK_ID})` });
    });
    const table = { x: 0, y: 0, ...layout.area };
    const holes = glyphs.map(({ id, ...box }) => svg("use", { href: `#${id}`, ...box }));
    const black = {
      fill: "#000",
      stroke: "#000",
      "stroke-width": HALO,
      "stroke-linejoin": "round",
    };
    const mask = svg(
      "mask",
      { id: MASK_ID, maskUnits: "userSpaceOnUse", ...table },
      svg("rect", { ...table, fill: "#fff" }),
      svg("g", black, ...holes),
    );
    this.element.replaceChildren(mask, ...paths);
  }

  /** It comes a moment late, so that a card which is still flying lands first. */
  appear(): void {
    if (!this.element.firstChild || !timeScale()) return;
    this.element.animate({ opacity: [0, 0, 1] }, 300 * timeScale());
  }
}
