/** The medal that an honour puts in the middle of the wreath. It is drawn around 0, 0. */
import { svg } from "../../lib/dom.ts";
import { whenCentreClears } from "../../table/celebration.ts";
import { timeScale } from "../../table/motion.ts";
import { sounds } from "../../table/sound.ts";
import { showerStars } from "../../table/stars.ts";
import type { Honour } from "./honours.ts";

const GOLD = "#f4c95d";
const PALE = "#fff3cf";
const BRONZE = "#8a5a10";
const GRAIN = "M0 0C-10-7-10-22 0-32 10-22 10-7 0 0z";
const STAR = "M0-50 13-17 48-15 21 7 29 40 0 21-29 40-21 7-48-15-13-17z";
const SPRING = "cubic-bezier(.3, 1.5, .5, 1)";
const RIBBON_WIDTH = 236;

const times = (length: number, draw: (index: number) => SVGElement): SVGElement[] =>
  Array.from({ length }, (_, index) => draw(index));

function star(x: number, y: number, scale: number): SVGElement {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return svg("path", { d: STAR, transform, fill: GOLD, stroke: PALE, "stroke-width": 3 });
}

function icon(name: string, fill: string): SVGElement {
  const box = { x: -50, y: -50, width: 100, height: 100 };
  return svg("use", { href: `#icon-${name}`, ...box, fill, stroke: PALE, "stroke-width": 1.3 });
}

interface Design {
  enamel: string;
  emblem: () => SVGElement[];
  /** How many beads go round the rim, and how many stars burst from it. */
  beads: number;
  stars: number;
}

const DESIGNS: Record<Honour["kind"], Design> = {
  record: { enamel: "#a31c31", emblem: () => [icon("record", GOLD)], beads: 0, stars: 14 },
  equal: { enamel: "#0b5a4c", emblem: () => [star(0, 3, 1.15)], beads: 0, stars: 22 },
  under: {
    enamel: "#4b2682",
    emblem: () => [star(-38, 24, 0.5), star(38, 24, 0.5), star(0, -14, 0.8)],
    beads: 0,
    stars: 44,
  },
  month: { enamel: "#1d3f80", emblem: () => [icon("streak", "#f0a020")], beads: 30, stars: 44 },
};

function rays(): SVGElement {
  const ray = (index: number): SVGElement =>
    svg("path", { d: "M0 0-13-200H13z", transform: `rotate(${index * 15})` });
  const stop = (offset: number, opacity: number): SVGElement =>
    svg("stop", { offset, "stop-color": GOLD, "stop-opacity": opacity });
  const reach = { cx: 0, cy: 0, r: 200, gradientUnits: "userSpaceOnUse" };
  const fade = svg("radialGradient", { id: "medal-rays", ...reach }, stop(0.4, 0.75), stop(1, 0));
  return svg("g", { fill: "url(#medal-rays)" }, fade, ...times(24, ray));
}

/** Two ears of wheat bend round the medal, as laurel would. These are their grains, pair by pair. */
function grains(): SVGElement[] {
  const onStalk = (side: number, row: number, lean: number): SVGElement => {
    const place = `scale(${side} 1) rotate(${-48 - row * 13}) translate(0 128)`;
    return svg("path", { d: GRAIN, transform: `${place} rotate(${90 + lean}) scale(1.05)` });
  };
  const leans = (row: number): number[] => (row < 8 ? [-36, 28] : [-6]);
  return times(9, (row) =>
    svg(
      "g",
      { fill: GOLD, stroke: BRONZE, "stroke-width": 1.5 },
      ...[-1, 1].flatMap((side) => leans(row).map((lean) => onStalk(side, row, lean))),
    ),
  );
}

function disc({ enamel, emblem, beads }: Design): SVGElement {
  const bead = (index: number): SVGElement =>
    svg("circle", { cy: -70, r: 4, fill: GOLD, transform: `rotate(${(index * 360) / beads})` });
  return svg(
    "g",
    { "stroke-linejoin": "round", "stroke-linecap": "round" },
    svg("circle", { r: 97, cy: 5, fill: "#0004" }),
    svg("circle", { r: 96, fill: GOLD, stroke: BRONZE, "stroke-width": 2 }),
    svg("circle", { r: 90, fill: "none", stroke: PALE, "stroke-width": 2 }),
    svg("circle", { r: 83, fill: enamel, stroke: BRONZE, "stroke-width": 2 }),
    svg("path", { d: "M-80 16A82 82 0 0 1 58-58Q10-5-80 16z", fill: "#ffffff14" }),
    ...times(beads, bead),
    ...emblem(),
  );
}

function ribbon({ enamel }: Design, label: string): SVGElement {
  const half = RIBBON_WIDTH / 2;
  const edge = { stroke: GOLD, "stroke-width": 2.5, "stroke-linejoin": "round" };
  const tail = (side: number): SVGElement =>
    svg("path", {
      d: "M96 104h52l-15 21 15 21H96z",
      transform: `scale(${side} 1)`,
      fill: enamel,
      ...edge,
    });
  const size = Math.min(36, (RIBBON_WIDTH * 1.6) / label.length);
  const lettering = {
    "font-family": "Display, Georgia, serif",
    "font-weight": 600,
    "font-size": size,
  };
  return svg(
    "g",
    {},
    tail(-1),
    tail(1),
    svg("rect", { x: -half, y: 88, width: RIBBON_WIDTH, height: 50, rx: 3, fill: enamel, ...edge }),
    svg("text", { y: 113 + size / 3, fill: PALE, "text-anchor": "middle", ...lettering }, label),
  );
}

/** A fresh one arrives with stars, and is then still. */
function show(
  table: HTMLElement,
  { kind, label }: Honour,
  isFresh: boolean,
  until: AbortSignal,
): void {
  const design = DESIGNS[kind];
  const [light, wheat, face, band] = [rays(), grains(), disc(design), ribbon(design, label)];
  const about = { class: "medal", "data-honour": kind, role: "img", "aria-label": label };
  const medal = svg("svg", { ...about, viewBox: "-200 -200 400 400" }, light, ...wheat, face, band);
  table.append(medal);
  table.classList.add("honoured");
  until.addEventListener("abort", () => {
    medal.remove();
    table.classList.remove("honoured");
  });
  if (!isFresh || !timeScale()) return;

  whenCentreClears(table, until, (wait) => {
    const pace = timeScale();
    const enter = (
      part: Element,
      from: Keyframe,
      at: number,
      ms: number,
      easing = "ease-out",
    ): void => {
      const timing = { delay: wait + at * pace, duration: ms * pace, easing };
      part.animate([{ ...from, offset: 0 }], { ...timing, fill: "backwards" });
    };
    enter(face, { scale: 0, rotate: "-90deg" }, 0, 700, SPRING);
    enter(light, { scale: 0, rotate: "-120deg" }, 100, 3200, "cubic-bezier(.1, .8, .2, 1)");
    wheat.forEach((pair, row) => void enter(pair, { opacity: 0, scale: 0.8 }, 350 + row * 70, 300));
    enter(band, { opacity: 0, scale: "0.3 1" }, 600, 500, SPRING);
    showerStars(table, design.stars, until, wait);
  });
}

/** Returns what awards a win its medal. Par may come late, and then replaces a lesser honour. */
export function medalOn(table: HTMLElement, isFresh: boolean, until: AbortSignal) {
  let shown: Honour | undefined;
  let showing = new AbortController();
  until.addEventListener("abort", () => showing.abort());
  return (honour: Honour | undefined): void => {
    if (!honour || honour.kind === shown?.kind) return;
    if (isFresh && !shown) whenCentreClears(table, until, sounds.fanfare);
    showing.abort();
    [shown, showing] = [honour, new AbortController()];
    show(table, honour, isFresh, showing.signal);
  };
}
