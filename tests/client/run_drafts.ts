// Edits drafts at random. Prints each board, and the cards that its draft has placed.
import { readFileSync } from "node:fs";
import { DECK } from "../../client/engine/notation.ts";
import * as drafts from "../../client/features/solver/draft.ts";

const { games, rolls } = JSON.parse(readFileSync(0, "utf8"));
const pickFrom = (list) => list[rolls.pop() % list.length];
const results = [];
let draft = drafts.EMPTY;
while (rolls.length > 1000) {
  const game = pickFrom(games);
  const point = () => {
    const slot = pickFrom(drafts.slotsOf(game));
    draft = drafts.pointTo(draft, slot, rolls.pop() % (drafts.cardsIn(draft, slot).length + 1));
  };
  const edits = [
    () => drafts.place(draft, pickFrom(DECK)),
    () => drafts.remove(draft),
    () => drafts.shift(draft, pickFrom([-1, 1])),
    () => drafts.turn(draft, game),
  ];
  for (let edit = 0; edit < 30; edit++) {
    point();
    draft = pickFrom(edits)();
  }
  for (const card of DECK) {
    if (drafts.placesOf(draft, game).has(card)) continue;
    point();
    draft = drafts.place(draft, card);
  }
  const board = drafts.boardOf(draft, game);
  results.push({ game: game.name, board, again: drafts.boardOf(drafts.draftOf(board), game) });
}
console.log(JSON.stringify(results));
