// Reads a board as it was meant, or refuses it with the cause.
// The twin of docena.boards.pasted: tests hold both to the same answers.
import type { Problem } from "../engine/types.ts";
import { check, firstUnknown, type Refused } from "./checking.ts";
import { chooseLayout } from "./choosing.ts";
import { SHAPES, type Shape } from "./notation.ts";
import { type Row, readRows } from "./rows.ts";
import { ofKind, problem, type Sheet } from "./sheet.ts";

const LARGEST_BOARD = 64 * 1024;
const SIGNS_OF_ANOTHER_GAME = [
  "no-stock",
  "none-hidden",
  "all-face-up",
  "pile-count",
  "empty-piles",
  "empty-columns",
];

/** A board in the canonical form, and its layout: a key of the `read-as` catalogue. */
export type Reading = { board: string } & Pick<Sheet, "layout" | "unused">;

/**
 * When another game would fit, the first problem names it in `details.game`. When several would,
 * as two games with 13 piles do, `details.games` lists them with commas. With
 * `mayBeUnknown`, as in Python's `read_view`, a Klondike board may have `??` for unseen cards.
 */
export function readBoard(text: string, game: Shape, mayBeUnknown = false): Reading | Refused {
  if (text.length > LARGEST_BOARD || new TextEncoder().encode(text).length > LARGEST_BOARD) {
    return { problems: [problem("too-large", { limit: LARGEST_BOARD / 1024 })] };
  }
  const rows = readRows(text);
  const sheet = chooseLayout(rows, game);
  const unknown = !mayBeUnknown && isKlondike(sheet, game) && firstUnknown(sheet.rows);
  if (unknown)
    return { problems: [problem("unknown-cards", { line: unknown.line, text: unknown.text })] };
  const checked = check(sheet, game);
  if ("board" in checked) return { ...checked, layout: sheet.layout, unused: sheet.unused ?? "" };
  const [first] = checked.problems;
  if (first && SIGNS_OF_ANOTHER_GAME.includes(first.code)) {
    Object.assign(first.details, gamesThatFit(rows, game));
  }
  return checked;
}

function isKlondike({ rows }: Sheet, game: Shape): boolean {
  const hasStock = ofKind(rows, "stock").some((row) => row.cards.length);
  return hasStock || (game.draw > 0 && ofKind(rows, "pile").length === game.piles);
}

function gamesThatFit(rows: Row[], tried: Shape): Problem["details"] {
  const names = SHAPES.filter(
    (game) => game.name !== tried.name && "board" in check(chooseLayout(rows, game), game),
  ).map((game) => game.name);
  return names.length ? { [names.length === 1 ? "game" : "games"]: names.join(", ") } : {};
}
