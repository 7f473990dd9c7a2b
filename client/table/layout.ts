/** Where every slot and card goes, from the position and the size of the table alone. */
import { DECK, SUITS } from "../engine/notation.ts";
import type { Position } from "../engine/position.ts";
import type { Card, Game, Slot } from "../engine/types.ts";

export interface Point {
  x: number;
  y: number;
}
export interface Size {
  width: number;
  height: number;
}
export type Box = Point & Size;

export interface Placement extends Point {
  slot: Slot;
  depth: number;
  /** The height of the rank and suit's strip. In a pile it is all that a covered card shows. */
  index: number;
}

/** The player's settings that bear on the layout. */
export interface LayoutOptions {
  leftHanded: boolean;
  largePrint: boolean;
}

export interface Layout {
  /** The size of the table. */
  area: Size;
  card: Size;
  /** Whether the cards have room for the traditional face. */
  isLarge: boolean;
  /** Whether the foundations, and a fanned waste, run down the sides. */
  isSideways: boolean;
  /** Each slot's first card, and `reach`, the area in which a tap means this slot. */
  slots: Map<Slot, Point & { reach: Box }>;
  cards: Map<Card, Placement>;
}

/** What stays the same while a game is played in one window. */
interface Frame {
  card: Size;
  gap: number;
  /** The area of the piles. */
  piles: Box;
  /** Foundations, stock and waste. */
  fixed: Map<Slot, Point>;
  isLarge: boolean;
  isSideways: boolean;
}

const FOUNDATIONS = [...SUITS].map((suit) => `F${suit}`);
const ASPECT = 1.4;
/** An upright phone's width sets that of its cards, and their height follows the table's. */
const SHORT_ASPECT = 1.3;
const TALL_ASPECT = 1.7;
/** Phones held sideways have width to spare and no height, so their cards are squarer. */
const SQUAT_ASPECT = 1.12;
const SHORT_TABLE = 480;
const HAND_HELD = 500;
const FACE_DOWN_SHARE = 0.32;
/** How much of a card's width shows in a waste that is fanned across. */
const WASTE_SHARE = 0.46;
/** From this width, cards have the traditional face and proportions, except on a phone. */
const LARGE_CARD = 72;

const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

export function rowsOf(game: Game): Slot[][] {
  const piles = Array.from({ length: game.piles }, (_, index) => String(index + 1));
  const split = Math.ceil(game.piles / 2);
  return game.draw ? [piles] : [piles.slice(0, split), piles.slice(split)];
}

const columnsOf = (game: Game): number => rowsOf(game)[0]?.length ?? 0;
const marginOf = ({ width, height }: Size): number => clamp(Math.min(width, height) / 50, 4, 40);
const betweenRows = (card: Size): number => Math.max(5, card.height / 12);

/** Foundations in a row above the piles. */
function uprightFrame(game: Game, area: Size, mirrored: boolean): Frame {
  const columns = columnsOf(game);
  const margin = marginOf(area);
  const side = area.width < HAND_HELD ? 4 : margin;
  const gapShare = area.width < HAND_HELD ? 0.065 : 0.11;
  const widest = (area.width - 2 * side) / (columns + (columns - 1) * gapShare);
  const space = area.height - 2 * margin;
  const squarest = area.width < HAND_HELD ? SHORT_ASPECT : ASPECT;
  // In card widths: the whole cards, one above another, and then the fans and gaps.
  const leastHeight = game.draw ? 2 * squarest + 3.1 : 3 * squarest + 0.8 + 48 / game.piles;
  const width = Math.floor(Math.min(widest, space / leastHeight));
  const isLarge = width >= LARGE_CARD && area.width >= HAND_HELD;
  const aspect = isLarge ? ASPECT : clamp(space / width / 6.9, squarest, TALL_ASPECT);
  const card = { width, height: Math.round(width * aspect) };
  const gap = Math.min((area.width - 2 * side - columns * width) / (columns - 1), width * 0.22);
  const span = columns * width + (columns - 1) * gap;
  const left = (area.width - span) / 2;
  // Height that even long piles do not need goes above and below the foundations.
  const spare = isLarge && !game.draw ? clamp((space - width * 8.4) / 5, 0, width / 3) : 0;
  const top = margin + card.height + Math.max(8, width * 0.2) + 2 * spare;
  const piles = { x: left, y: top, width: span, height: area.height - margin - top };

  // A hand-held table keeps the stock under the thumb; a wide one keeps it on the left, as usual.
  const stockOnRight = Boolean(game.draw) && area.width < HAND_HELD;
  const onLeft = stockOnRight !== mirrored;
  const at = (column: number): Point => ({ x: left + column * (width + gap), y: margin + spare });
  const fixed = new Map(FOUNDATIONS.map((slot, i) => [slot, at(onLeft ? i : columns - 4 + i)]));
  if (game.draw) {
    const wasteColumn = game.draw > 1 ? columns - 2.88 : columns - 2;
    fixed.set("stock", at(onLeft ? columns - 1 : 0)).set("waste", at(onLeft ? wasteColumn : 1));
  }
  return { card, gap, piles, fixed, isLarge, isSideways: false };
}

/** Foundations in a column beside the piles, and the stock in one on the other side. */
function sidewaysFrame(game: Game, area: Size, mirrored: boolean): Frame {
  const columns = columnsOf(game);
  const sides = game.draw ? 2 : 1;
  const margin = marginOf(area);
  const space = { width: area.width - 2 * margin, height: area.height - 2 * margin };
  const widest = space.width / ((columns + sides) * 1.08 + sides * 0.2);
  const height = Math.round(Math.min(space.height / 4.45, widest * ASPECT));
  const isShort = area.height < SHORT_TABLE;
  const width = Math.floor(Math.min(widest, height / (isShort ? SQUAT_ASPECT : ASPECT)));
  const card = { width, height };
  const gap = Math.min(
    (space.width - (columns + sides) * width) / (columns - 1 + sides * 3),
    width / 5,
  );
  const span = columns * width + (columns - 1) * gap;
  const aside = width + 3 * gap;
  const onLeft = Boolean(game.draw) !== mirrored;
  const left = (area.width - span - sides * aside) / 2 + (game.draw || onLeft ? aside : 0);
  const piles = { x: left, y: margin, width: span, height: space.height };

  const [near, far] = [left - aside, left + span + 3 * gap];
  const pitch = Math.min((space.height - height) / 3, height * 1.1);
  const at = (x: number, row: number): Point => ({ x, y: margin + row * pitch });
  const fixed = new Map(FOUNDATIONS.map((slot, row) => [slot, at(onLeft ? near : far, row)]));
  if (game.draw)
    fixed.set("stock", at(onLeft ? far : near, 0)).set("waste", at(onLeft ? far : near, 1));
  return { card, gap, piles, fixed, isLarge: width >= LARGE_CARD && !isShort, isSideways: true };
}

function frameFor(game: Game, area: Size, mirrored: boolean): Frame {
  const upright = uprightFrame(game, area, mirrored);
  const sideways = sidewaysFrame(game, area, mirrored);
  const cardArea = ({ card }: Frame): number => card.width * card.height;
  if (game.draw) return area.height < Math.min(SHORT_TABLE, area.width / 1.3) ? sideways : upright;
  // A dock on an upright phone leaves a squarish table, which should not be rearranged for it.
  const isWide = area.width > area.height * 1.1;
  return isWide && cardArea(sideways) > cardArea(upright) ? sideways : upright;
}

/** The height that the fans of all the rows share. */
function fanningRoom(game: Game, { piles, card }: Frame): number {
  return piles.height - card.height - (game.draw ? 0 : card.height + betweenRows(card));
}

interface Strips {
  /** That of a covered card in a short pile. */
  strip: number;
  /** How far a long pile closes up before another pile moves for it. */
  tight: number;
  free: number;
}

function stripsFor(game: Game, frame: Frame, largePrint: boolean): Strips {
  const { width, height } = frame.card;
  // Each row is left room to grow before its ranks shrink. Large print spends most of that room.
  const spare = largePrint ? 0.5 : 1.5;
  const steps = game.draw ? 8 + 3 * spare : 2 * (DECK.length / game.piles - 1 + spare);
  const isSmall = !frame.isLarge;
  const least = isSmall ? Math.min(width * 0.47, height * 0.33) : width * 0.3;
  const share = largePrint ? 0.76 : isSmall ? 0.68 : 0.38;
  const most = Math.min(width * share, height * (largePrint ? 0.5 : 0.4));
  const strip = Math.round(clamp(fanningRoom(game, frame) / steps, least, most));
  const tight = strip * (isSmall || largePrint ? 0.85 : 0.75);
  return { strip, tight, free: largePrint ? Math.round(height * 0.58) : strip };
}

/** How many steps a pile's fan takes. A card that is face down needs less than one. */
function stepsIn(position: Position, cards: readonly Card[]): number {
  const share = (card: Card): number => (position.faceDown.has(card) ? FACE_DOWN_SHARE : 1);
  return cards.slice(0, -1).reduce((sum, card) => sum + share(card), 0);
}

/** A pile's place in the rows. A shorter row is centred, so its columns are halves. */
interface Pile {
  slot: Slot;
  row: number;
  column: number;
  steps: number;
}

function pilesOf(position: Position): Pile[] {
  return rowsOf(position.game).flatMap((slots, row) =>
    slots.map((slot, index) => ({
      slot,
      row,
      column: index + (columnsOf(position.game) - slots.length) / 2,
      steps: stepsIn(position, position.cardsIn(slot)),
    })),
  );
}

/**
 * The room of each pile. The rows share the height evenly. A pile that outgrows its half closes up
 * a little, and then takes what the piles right above or below it can spare. No other pile moves.
 */
function roomsOf(position: Position, frame: Frame, tight: number): Map<Slot, Box> {
  const { card, gap, piles: area } = frame;
  const piles = pilesOf(position);
  const fanning = fanningRoom(position.game, frame);
  const facing = ({ row, column }: Pile): Pile[] =>
    piles.filter((other) => other.row !== row && Math.abs(other.column - column) < 1);
  const need = (pile: Pile): number => {
    const shared = pile.steps + Math.max(...facing(pile).map(({ steps }) => steps));
    return pile.steps * Math.min(tight, fanning / (shared || 1));
  };
  /** How far the piles above a lower one may fan. */
  const drop = (lower: Pile): number =>
    clamp(fanning / 2, Math.max(...facing(lower).map(need)), fanning - need(lower));

  const roomOf = (pile: Pile): Box => {
    const fan = pile.row ? fanning - drop(pile) : Math.min(fanning, ...facing(pile).map(drop));
    const height = card.height + fan;
    const y = pile.row ? area.y + area.height - height : area.y;
    return { x: area.x + pile.column * (card.width + gap), y, width: card.width, height };
  };
  return new Map(piles.map((pile) => [pile.slot, roomOf(pile)]));
}

export function layOut(position: Position, area: Size, options: LayoutOptions): Layout {
  const frame = frameFor(position.game, area, options.leftHanded);
  const { card, gap, isLarge, isSideways } = frame;
  const { strip, tight, free } = stripsFor(position.game, frame, options.largePrint);
  const layout: Layout = { area, card, isLarge, isSideways, slots: new Map(), cards: new Map() };

  const put = (slot: Slot, corner: Point, size: Size, offsets: Point[], step: number): void => {
    const [x, y] = [Math.round(corner.x), Math.round(corner.y)];
    const reach = { x: x - gap / 2, y, width: size.width + gap, height: size.height };
    layout.slots.set(slot, { x, y, reach });
    const cards = position.cardsIn(slot);
    cards.forEach((name, depth) => {
      const offset = offsets[depth] ?? { x: 0, y: 0 };
      const index = depth < cards.length - 1 ? Math.floor(step) : free;
      const at = { x: x + Math.round(offset.x), y: y + Math.round(offset.y) };
      layout.cards.set(name, { ...at, slot, depth, index });
    });
  };

  for (const [slot, room] of roomsOf(position, frame, tight)) {
    const cards = position.cardsIn(slot);
    const step = Math.min(strip, (room.height - card.height) / (stepsIn(position, cards) || 1));
    const offsets = cards.map((_, depth) => ({
      x: 0,
      y: step * stepsIn(position, cards.slice(0, depth + 1)),
    }));
    put(slot, room, room, offsets, step);
  }

  const fan = isSideways ? { x: 0, y: strip } : { x: card.width * WASTE_SHARE, y: 0 };
  // A ten must fit the edge that a fan leaves in view.
  const edgeStrip = fan.x ? Math.min(strip, fan.x * 1.05) : strip;
  for (const [slot, corner] of frame.fixed) {
    const cards = position.cardsIn(slot);
    const fanned = slot === "waste" ? position.visibleIn(slot).length : 1;
    const offsets = cards.map((_, depth) => {
      const place = Math.max(0, depth - (cards.length - fanned));
      return { x: place * fan.x, y: place * fan.y };
    });
    const { x, y } = offsets.at(-1) ?? { x: 0, y: 0 };
    const size = { width: card.width + x, height: card.height + y };
    put(slot, corner, size, offsets, fanned > 1 ? edgeStrip : strip);
  }
  return layout;
}
