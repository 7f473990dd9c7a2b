// How often a mistake was made, from the records of the lines in which it was found.
import { expect, test } from "vitest";
import { Device, ending, linkTo } from "./device.ts";

const [HOUR, DAY] = [3_600_000, 86_400_000];
const NOON = Date.parse("2026-03-01T12:00Z");
const MISTAKE = { game: "bakers-dozen", board: "b", move: "5C-12", kind: "burying", card: "8H" };

/** Hours are counted from noon of the first day. */
const found = (hours, more = {}) => ({ ...MISTAKE, length: 3, at: NOON + hours * HOUR, ...more });
const [first, second] = [{ begun: NOON - HOUR }, { begun: NOON + DAY }];
const fresh = { ...first, fresh: true };

async function read(records, prepare = () => undefined) {
  const tab = await new Device().open(linkTo(ending));
  await prepare(tab);
  const { addMistake, mistakesIn } = await import("../../client/features/mistakes/mistakes.ts");
  for (const [line, record] of records.entries()) await addMistake(record, String(line));
  return mistakesIn("bakers-dozen");
}

test.each([
  ["told, told again the next day, and given up", [found(0, fresh), found(24, first)], [0]],
  ["taken back and made again at once", [found(0, fresh), found(1, fresh)], [0]],
  ["made again in its game on another day", [found(0, fresh), found(24, fresh)], [0, 24]],
  ["made again in another game", [found(0, first), found(25, second)], [0, 25]],
  ["noted by an earlier release, whose game is searched again", [found(0), found(2, first)], [0]],
  ["the same, reviewed after it was given up", [found(30), found(2, first)], [2]],
  ["noted by an earlier release, and made again", [found(0), found(25, second)], [0, 25]],
  ["another move from the same position", [found(0, first), found(1, { move: "5D-12" })], [0, 1]],
])("a mistake that is %s", async (_, records, hours) => {
  const { shown } = await read(records);
  expect(shown.map(({ at }) => (at - NOON) / HOUR)).toEqual(hours);
});

test("a loss in a game under way is kept secret only until the player is told of it", async () => {
  const play = (tab) => tab.play(ending.moves.slice(0, 1));
  const untold = found(0, { ...first, start: ending.start });
  expect(await read([untold], play)).toMatchObject({ shown: [], withheld: [untold] });
  const both = await read([untold, { ...untold, told: true }], play);
  expect(both).toMatchObject({ shown: [untold], withheld: [] });
});
