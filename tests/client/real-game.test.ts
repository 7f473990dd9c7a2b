// Games with unknown cards, played at random beside the true deal.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Engine } from "../../client/engine/engine.ts";
import { useEngine } from "../../client/engine/loaded.ts";
import * as drafts from "../../client/features/solver/draft.ts";
import * as games from "../../client/features/solver/real-game.ts";

const { pages } = JSON.parse(readFileSync("build/examples.json", "utf8"));
const listed = JSON.parse(pages.klondike.match(/id="config"[^>]*>(.*?)<\/script>/s)[1]).games;
const [ONE, THREE, OPEN] = ["klondike", "klondike-3", "spanish"].map((name) =>
  listed.find((game) => game.name === name),
);
const engine = await Engine.create(
  await WebAssembly.compile(readFileSync("src/docena/built/rules.wasm")),
);
useEngine(engine);

const hide = (board, cards) => board.replace(/\w\w\b/g, (word) => (cards.has(word) ? "??" : word));
const asSeen = (position) => hide(position.board, position.faceDown);

/** Some legal moves, up to the first that shows a hidden card. */
function wander(position, hidden, roll) {
  const moves = [];
  while (moves.length < 30) {
    const options = engine.moves(position);
    if (!options.length) break;
    moves.push(options[roll() % options.length]);
    position = engine.play(position, moves.at(-1));
    if ([...hidden].some((card) => !position.faceDown.has(card))) break;
  }
  return moves;
}

describe.each([ONE, THREE])("$name", (game) => {
  test.each([1, 2, 3])("deal %i keeps to the true cards, and undo retraces every tap", (deal) => {
    let truth = engine.begin(game, deal);
    const [board, hidden] = [asSeen(truth), new Set(truth.faceDown)];
    let seed = deal;
    const roll = () => (seed = (seed * 48271) % 2147483647);
    let real = games.UNPLAYED;
    const taps = [];
    const stand = () => games.standing(game, board, real);
    for (let legs = 0; legs < 25; legs++) {
      real = games.withAdvice(real, { moves: wander(truth, hidden, roll), chance: 0.5 });
      for (let now = stand(); now.next.length; now = stand()) {
        expect(hide(now.line.position.board, now.unknown)).toBe(hide(truth.board, hidden));
        truth = engine.replay(truth, now.next).at(-1);
        const turned = [...truth.slots.values()]
          .flat()
          .filter((card) => hidden.has(card) && !truth.faceDown.has(card));
        expect(games.asked(now).length).toBe(turned.length);
        for (const card of turned.length ? turned : [undefined]) {
          taps.push(real);
          real = card ? games.name(real, stand(), card) : games.forward(real, now);
          hidden.delete(card);
        }
      }
    }
    expect(hidden.size).toBeLessThan(30);
    for (const before of taps.reverse()) {
      real = games.back(real);
      expect(real).toEqual(before);
    }
    expect(games.back(real)).toBe(real);
  });
});

const ENDING = `Foundations: H-K C-K D-Q S-J\nTalon: ?? ?? ??\nWaste:\n${":\n".repeat(7)}`;

test("a step cannot skip its question, take a seen card, or ask for the last card", () => {
  const stand = (real) => games.standing(THREE, ENDING, real);
  let real = games.withAdvice(games.UNPLAYED, { moves: ["D"], chance: 1 });
  expect(games.forward(real, stand(real))).toBe(real);
  expect(games.name(real, stand(real), "AH")).toBe(real);
  for (const card of ["KS", "QS"]) real = games.name(real, stand(real), card);
  expect(stand(real).line.position.cardsIn("waste")).toEqual(["KS", "QS", "KD"]);
});

test("a stored game whose moves are not legal is not playable", () => {
  const playing = (moves) => games.withAdvice(games.UNPLAYED, { moves, chance: 1 });
  expect(games.isPlayable(THREE, ENDING, playing(["D"]))).toBe(true);
  expect(games.isPlayable(THREE, ENDING, playing(["AH-3"]))).toBe(false);
});

test("seven taps enter a fresh deal", () => {
  const start = engine.begin(ONE, 1);
  let draft = drafts.forGame(drafts.EMPTY, ONE);
  for (let pile = 1; pile <= 7; pile++) {
    expect(drafts.cardsLeft(draft, ONE)).toBe(8 - pile);
    draft = drafts.dealOn(drafts.place(draft, start.topOf(String(pile))), ONE);
  }
  expect(drafts.boardOf(draft, ONE)).toBe(asSeen(start));
  expect(drafts.boardOf(drafts.forGame(draft, OPEN), OPEN)).not.toContain("?");
});

test("a draft keeps each unknown card of a board in its place", () => {
  const piles = `: <??> <JS> <??> KS QH\n${":\n".repeat(6)}`;
  const board = `Foundations: H-T C-T D-J S-T\nTalon: ?? KC ?? ??\nWaste: ?? QD\n${piles}`;
  const draft = drafts.draftOf(board);
  expect([drafts.boardOf(draft, ONE), drafts.restOfStock(draft, ONE)]).toEqual([board, 2]);
  const added = drafts.placeUnknown(drafts.pointTo(draft, "2"));
  expect([drafts.restOfStock(added, ONE), drafts.toppedByUnknown(added, ONE)]).toEqual([1, ["2"]]);
});
