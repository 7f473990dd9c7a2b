// A game counts once. It is assisted if help on its deal was shown before the win.
import { describe, expect, test, vi } from "vitest";
import { Device, dailies, deals, ending, linkTo } from "./device.ts";

const TODAY = dailies["2026-03-10"];
const LONG = ["JH-F", "JH-2", "JH-F", ...ending.moves.filter((move) => move !== "JH-F")];
const onEnding = () => new Device().open(linkTo(ending));
const reviewLink = (example, count) =>
  linkTo(example, { moves: example.moves.slice(0, count).join(".") });

describe("a game counts once", () => {
  test("wins, wins with help and losses are told apart, and a deal not begun is none", async () => {
    const tab = await (await onEnding()).play(ending.moves);
    await (await tab.run("restart")).play(LONG);
    await (await tab.run("restart")).run("note-help");
    await tab.play(ending.moves);
    await (await tab.run("restart")).play(["JH-F"]);
    await (await tab.run("new")).run("new");
    const figures = { played: 4, won: 2, assisted: 1, streak: 0, bestStreak: 2, fewestMoves: 13 };
    expect(await (await tab.reload()).figures()).toMatchObject(figures);
  });

  test.each([1, 6, 12])("trying a won game again from move %i is that same game", async (step) => {
    let tab = await (await onEnding()).play(ending.moves.slice(0, 1));
    vi.advanceTimersByTime(60_000);
    await tab.play(ending.moves.slice(1));
    const before = await tab.figures();
    expect(before.bestMs).toBeGreaterThanOrEqual(60_000);
    tab = await (await tab.device.open()).retry(ending, step);
    expect(tab.played).toHaveLength(step);
    await tab.play(ending.moves.slice(step));
    expect(tab.director.scene.victory).toBeDefined();
    expect(await tab.figures()).toEqual({ ...before, totalMs: expect.any(Number) });
  });

  test("a game given up and gone back to is won once, without help", async () => {
    const begun = { ...ending, moves: ending.moves.slice(0, 2) };
    const tab = await (await (await onEnding()).play(begun.moves)).run("new");
    expect(await tab.figures()).toMatchObject({ played: 1, won: 0 });
    for (const _ of [1, 2]) await (await tab.retry(begun)).play(ending.moves.slice(2));
    expect(await tab.figures()).toMatchObject({ played: 1, won: 1 });
  });

  test("so is one that was restarted before it was given up", async () => {
    const begun = { ...ending, moves: ending.moves.slice(0, 2) };
    const tab = await (await (await onEnding()).play(begun.moves)).run("restart");
    await (await (await tab.run("new")).retry(begun)).play(ending.moves.slice(2));
    expect(await tab.figures()).toMatchObject({ played: 1, won: 1 });
  });

  test("a won game that is being tried again outlasts a reload", async () => {
    const tab = await (await (await onEnding()).play(ending.moves)).retry(ending, 3);
    expect((await tab.reload()).played).toEqual(ending.moves.slice(0, 3));
  });

  test("trying an unfinished game again keeps its moves to redo", async () => {
    const moves = ending.moves.slice(0, 2);
    const tab = await (await (await onEnding()).play(moves)).retry({ ...ending, moves }, 0);
    await (await tab.run("redo")).run("redo");
    expect(await tab.lines()).toEqual([moves]);
  });

  test("a win that is undone and bettered stands as it was", async () => {
    const tab = await (await onEnding()).play(LONG);
    await (await tab.run("seek", 0)).play(ending.moves);
    expect(await tab.figures()).toMatchObject({ played: 1, fewestMoves: LONG.length });
  });
});

describe("help stays with the deal", () => {
  const WAYS = {
    restart: (tab) => tab.run("restart"),
    calendar: (tab) => tab.run("open", { start: TODAY.start, daily: "2026-03-10" }),
    link: (tab) => tab.device.open({ daily: "" }),
    history: (tab) => tab.device.open(linkTo(TODAY, { afresh: "" })),
    backup: async (tab) => {
      const other = await new Device().open();
      await other.restore(await tab.backUp());
      return other.device.open({ daily: "" });
    },
  };

  test.each(Object.keys(WAYS))(
    "a daily won with hints and again by %s has help twice",
    async (way) => {
      let tab = await (await new Device().open({ daily: "" })).run("note-help");
      tab = await (await WAYS[way](await tab.play(TODAY.moves))).play(TODAY.moves);
      expect(await tab.figures()).toMatchObject({ won: 0, assisted: 2 });
    },
  );

  test.each([0, 1])("giving up after %i moves does not wash it off", async (count) => {
    const tab = await (await (await onEnding()).run("note-help")).play(
      ending.moves.slice(0, count),
    );
    await tab.run("new");
    expect((await tab.device.open(linkTo(ending))).saved.assisted).toBe(true);
  });

  test("help after a win leaves that win alone and marks the next", async () => {
    const tab = await (await (await onEnding()).play(LONG)).run("note-help");
    await (await tab.run("restart")).play(ending.moves);
    expect(await tab.figures()).toMatchObject({ won: 1, assisted: 1, fewestMoves: LONG.length });
  });

  test("help on a deal with no game yet marks the first, and no other deal", async () => {
    const tab = await new Device().open();
    await tab.modules.games.noteHelp({ game: "bakers-dozen", start: 8 });
    expect((await tab.device.open()).saved.assisted).toBe(false);
    expect((await tab.device.open({ deal: 8 })).saved.assisted).toBe(true);
  });

  test("playing on from somebody else's moves is help", async () => {
    const tab = await (await new Device().open()).retry(ending, 11);
    expect(await (await tab.play(ending.moves.slice(11))).figures()).toMatchObject({
      won: 0,
      assisted: 1,
    });
  });
});

describe("a link asks before it makes a game assisted", () => {
  test("when the player has another game on its deal", async () => {
    const tab = await (await new Device().open({ deal: 8 })).play(deals[8].moves.slice(0, 2));
    for (const link of [reviewLink(deals[8], 9), reviewLink(deals[8]), { deal: 8, watch: "" }]) {
      expect((await tab.device.open(link)).started.wouldSpoil).toBe(true);
    }
    expect((await tab.device.open({ deal: 8 })).saved.assisted).toBe(false);
  });

  test("when it shows a daily deal that is still to be played", async () => {
    for (const link of [reviewLink(TODAY, 9), { daily: "", watch: "" }]) {
      expect((await new Device().open(link)).started.wouldSpoil).toBe(true);
    }
  });

  test("and not for the player's own moves, another deal, or a game that has had help", async () => {
    const tab = await (await new Device().open({ deal: 8 })).play(deals[8].moves.slice(0, 2));
    const asks = async (link) => (await tab.device.open(link)).started.wouldSpoil;
    expect([await asks(reviewLink(deals[8], 2)), await asks(reviewLink(deals[1], 9))]).toEqual([
      false,
      false,
    ]);
    await (await tab.device.open()).run("note-help");
    expect(await asks(reviewLink(deals[8], 9))).toBe(false);
  });
});

test("the total time keeps the attempts that were restarted", async () => {
  const tab = await new Device().open({ deal: 1 });
  for (let attempt = 0; attempt < 3; attempt++) {
    await (await tab.run("restart")).play(deals[1].moves.slice(0, 1));
    vi.advanceTimersByTime(60_000);
  }
  await tab.run("new");
  expect(Math.round((await tab.figures()).totalMs / 60_000)).toBe(3);
});
