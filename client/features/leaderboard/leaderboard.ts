/** One day's ranking, and joining or leaving it. */
import { countMoves, splitMoves } from "../../engine/notation.ts";
import { byId, onClick, onSubmit, setAttribute, setText } from "../../lib/dom.ts";
import { callApi, type Failure } from "../../site/api.ts";
import { t } from "../../site/text.ts";
import type { Win } from "../../store/saved-game.ts";
import { changeSettings, settings } from "../../store/settings.ts";
import { changedElsewhere, tellOtherTabs } from "../../store/tabs.ts";
import { bestFirst } from "../daily/dates.ts";
import {
  type Contest,
  claimSecret,
  countedAssisted,
  entryKey,
  noteAssisted,
  secretsOf,
} from "./entries.ts";
import { failureText, Reporting } from "./reporting.ts";
import { drawStandings, type Entry, listed, type Standings } from "./standings.ts";

interface Day {
  contest: Contest;
  path: string;
  /** The player's, best first. */
  wins: Win[];
}

interface View {
  ok: true;
  standings: Standings;
  /** The player's entries, best first. */
  own: (Entry & { secret: string })[];
  /** The win that would better them. */
  offer: Win | undefined;
  /** Whether the server counts as assisted a win that had no help here. */
  isDoubted: boolean;
}

const secondsOf = ({ ms }: Win): number => Math.floor(ms / 1000);

const isEntryOf = (win: Win, entry?: Entry): boolean =>
  entry?.moves === countMoves(win.moves) && entry.seconds === secondsOf(win);

function beats({ assisted, moves }: Win, entry?: Entry): boolean {
  if (!entry) return true;
  return assisted === entry.assisted ? countMoves(moves) < entry.moves : entry.assisted;
}

/** `answer` is what the server has just said to one secret, which need not ask again. */
async function load(
  { contest, path, wins }: Day,
  answer?: { secret: string; body: Standings },
): Promise<View | Failure> {
  const secrets = await secretsOf(contest);
  const own = [];
  let standings!: Standings;
  for (const secret of secrets.length ? secrets : [""]) {
    const reply =
      secret === answer?.secret
        ? { ok: true as const, body: answer.body }
        : await callApi<Standings>("GET", path, { secret });
    if (!reply.ok) return reply;
    standings = reply.body;
    if (!standings?.entries) return { ok: false, error: "", temporary: true, waitMs: 0 };
    if (standings.mine) own.push({ ...standings.mine, secret });
  }
  const [mine] = own.sort((a, b) => a.rank - b.rank);
  const noted = await countedAssisted(contest, wins);
  const counted = wins.map((win) => {
    const isDoubted = noted.includes(win) || Boolean(mine?.assisted && isEntryOf(win, mine));
    return { ...win, assisted: win.assisted || isDoubted };
  });
  const isDoubted = Boolean(
    mine?.assisted && wins.some((win) => !win.assisted) && counted.every((win) => win.assisted),
  );
  const offer = counted.sort(bestFirst).find((win) => beats(win, mine));
  return { ok: true, standings, own, offer, isDoubted };
}

function summary({ standings: { total }, own: [mine], offer, isDoubted }: View): string {
  if (mine) {
    const place = t("leaderboard.yours", { rank: mine.rank, total });
    return isDoubted ? `${place} ${t("leaderboard.doubted")}` : place;
  }
  const count = total ? t("leaderboard.total", { count: total }) : t("leaderboard.nobody");
  return offer ? count : `${count} ${t("leaderboard.invite")}`;
}

export class Leaderboard {
  readonly #game: string;
  readonly #reporting = new Reporting();
  readonly #fold = byId<HTMLDetailsElement>("leaderboard-fold");
  readonly #nickname = byId<HTMLInputElement>("leaderboard-nickname");
  #day!: Day;
  #view: View | undefined;
  /** Counts the requests, so that a slow answer never covers a later one. */
  #turn = 0;
  #isBusy = false;

  constructor(game: string) {
    this.#game = game;
    onSubmit("leaderboard-join", () => this.#isBusy || this.#join());
    onClick("leaderboard-leave", () => this.#isBusy || this.#leave());
    onClick("leaderboard-retry", () => {
      byId("leaderboard-state").focus();
      void this.#refresh();
    });
    this.#fold.addEventListener("toggle", () => this.#makeRoom());
    changedElsewhere.on((key) => {
      if (this.#isShownAtRest && key === entryKey(this.#day.contest)) void this.#refresh();
    });
    addEventListener("online", () => this.#isShownAtRest && this.#refresh());
  }

  get #isShownAtRest(): boolean {
    return byId<HTMLDialogElement>("daily").open && Boolean(this.#day) && !this.#isBusy;
  }

  /** Unlike the player's own tap, this leaves the streak in view. */
  unfold(isOpen: boolean): void {
    const stay = (): void => this.#fold.parentElement?.scrollTo(0, 0);
    if (isOpen !== this.#fold.open) this.#fold.addEventListener("toggle", stay, { once: true });
    this.#fold.open = isOpen;
    this.#makeRoom();
  }

  /** The dialog takes its full height before the rows come, so that they move nothing. */
  #makeRoom(): void {
    byId("daily").classList.toggle("tall", this.#fold.open);
  }

  show(date: string, wins: Win[]): Promise<void> {
    const game = this.#game;
    this.#day = { contest: `${game} ${date}`, path: `leaderboard/${game}/${date}`, wins };
    this.#nickname.value ||= settings.nickname;
    this.#draw(undefined);
    return this.#refresh();
  }

  /** Says what is awaited. Returns a test of whether its answer is still wanted. */
  #wait(sentence: string): () => boolean {
    const turn = ++this.#turn;
    this.#say(sentence, true);
    return () => turn === this.#turn;
  }

  #say(sentence: string, isBusy = false): void {
    this.#isBusy = isBusy;
    setText("leaderboard-state", sentence);
    byId("leaderboard-state").classList.remove("problem");
    byId("leaderboard-waiting").hidden = !isBusy || Boolean(this.#view);
    byId("leaderboard-retry").hidden = isBusy || Boolean(this.#view);
    for (const id of ["leaderboard-publish", "leaderboard-leave"])
      setAttribute(byId(id), "aria-disabled", isBusy);
  }

  async #refresh(): Promise<void> {
    const isWanted = this.#wait(t("leaderboard.loading"));
    const view = await load(this.#day);
    if (!isWanted()) return;
    if (view.ok) this.#draw(view);
    this.#say(view.ok ? summary(view) : failureText(view, t("leaderboard.unavailable")));
  }

  async #join(): Promise<void> {
    const day = this.#day;
    const { offer, own } = this.#view as View;
    const win = offer as Win;
    const nickname = this.#nickname.value.trim();
    const isWanted = this.#wait(t("leaderboard.publishing"));
    const claimed = await claimSecret(day.contest);
    const secret = own[0]?.secret ?? claimed.secret;
    const { moves, assisted } = win;
    const body = { nickname, moves: splitMoves(moves), seconds: secondsOf(win), assisted };
    const reply = await callApi<Standings>("PUT", day.path, { body, secret });
    if (!reply.ok && !reply.temporary) {
      if (isWanted()) this.#refuse(reply);
      return;
    }
    changeSettings({ nickname });
    // The server keeps the better result. If it kept a worse one, it did not believe "unaided".
    const kept = reply.ok && reply.body?.mine;
    if (kept && !assisted && beats(win, kept)) await noteAssisted(day.contest, win);
    tellOtherTabs(entryKey(day.contest));
    // With no answer, the standings tell whether it got there.
    const view = await load(day, reply.ok ? { secret, body: reply.body } : undefined);
    if (!isWanted()) return;
    if (view.ok) this.#draw(view);
    const failure = reply.ok ? view : reply;
    if (view.ok && (failure.ok || view.offer?.at !== win.at)) {
      const warning = claimed.isStored ? "" : ` ${t("leaderboard.not-stored")}`;
      this.#report(summary(view) + warning);
    } else this.#report(failureText(failure as Failure, t("leaderboard.unconfirmed")), true);
  }

  #refuse(failure: Failure): void {
    // No other nickname would help, so none is asked for.
    if (failure.error === "entry-removed") {
      this.#draw({ ...(this.#view as View), offer: undefined });
    }
    this.#report(failureText(failure, t("leaderboard.refused")), true);
  }

  async #leave(): Promise<void> {
    const day = this.#day;
    const isWanted = this.#wait(t("leaderboard.leaving"));
    let isConfirmed = true;
    for (const secret of await secretsOf(day.contest)) {
      const reply = await callApi("DELETE", day.path, { secret });
      isConfirmed &&= reply.ok;
    }
    tellOtherTabs(entryKey(day.contest));
    const view = await load(day);
    if (!isWanted()) return;
    if (view.ok || isConfirmed) this.#draw(view.ok ? view : undefined);
    const isGone = view.ok ? !view.own.length : isConfirmed;
    if (isGone) this.#report(`${t("leaderboard.left")} ${view.ok ? summary(view) : ""}`);
    else this.#report(t("leaderboard.not-left"), true);
  }

  /** What came of a button. If the button has gone, the focus goes to the news. */
  #report(sentence: string, isProblem = false): void {
    this.#say(sentence);
    const state = byId("leaderboard-state");
    state.classList.toggle("problem", isProblem);
    const focused = document.activeElement;
    if (focused === document.body || focused?.closest("[hidden]")) state.focus();
    // A long sentence pushes down the field that it speaks of.
    byId("leaderboard-join").scrollIntoView({ block: "nearest" });
    state.scrollIntoView({ block: "nearest" });
  }

  #draw(view: View | undefined): void {
    this.#view = view;
    const { standings, own = [], offer } = view ?? {};
    const entries = listed(standings?.entries ?? [], own);
    drawStandings(entries);
    this.#reporting.offer(this.#day.path, entries);
    const par = standings?.par;
    setText("leaderboard-par", par ? t("leaderboard.par", { count: par }) : "");
    byId("leaderboard-join").hidden = !offer;
    byId("leaderboard-leave").hidden = !own.length;
    const moves = offer ? t("common.moves", { count: countMoves(offer.moves) }) : "";
    const invitation = own.length ? t("leaderboard.better", { moves }) : t("leaderboard.join-as");
    setText("leaderboard-invitation", invitation);
  }
}
