/** One day's ranking, and joining or leaving it. */

import { html, type TemplateResult } from "lit-html";
import { countMoves, splitMoves } from "../../engine/notation.ts";
import { byId } from "../../lib/dom.ts";
import { callApi, type Failure } from "../../site/api.ts";
import { t } from "../../site/text.ts";
import { outdated, tellOtherTabs } from "../../store/changes.ts";
import { canonical } from "../../store/merge.ts";
import type { Win } from "../../store/saved-game.ts";
import { changeSettings, settings } from "../../store/settings.ts";
import { isShown } from "../../ui/dialogs.ts";
import { claimSecret, secretsOf } from "./entries.ts";
import { Reporting } from "./reporting.ts";
import {
  type Day,
  failureText,
  load,
  type Ranking,
  type Standings,
  secondsOf,
  summary,
} from "./standings.ts";
import { tableView } from "./table.ts";

export class Leaderboard {
  readonly #game: string;
  readonly #draw: () => void;
  readonly #reporting: Reporting;
  #day!: Day;
  #ranking: Ranking | undefined;
  /** A new one for each request, so that a slow answer never covers a later one. */
  #state = { text: "", isBusy: false, isProblem: false };

  /** `draw` is called when `view()` has something new. */
  constructor(game: string, draw: () => void) {
    this.#game = game;
    this.#draw = draw;
    this.#reporting = new Reporting(draw);
    const catchUp = (): unknown => isShown("daily") && !this.#state.isBusy && this.#refresh();
    outdated.on((keys) => keys.includes(this.#day?.contest) && catchUp());
    addEventListener("online", catchUp);
  }

  isFor(date: string, wins: Win[]): boolean {
    return this.#day.contest.endsWith(date) && canonical(wins) === canonical(this.#day.wins);
  }

  show(date: string, wins: Win[]): void {
    const game = this.#game;
    this.#day = { contest: `${game} ${date}`, path: `leaderboard/${game}/${date}`, wins };
    this.#ranking = undefined;
    void this.#refresh();
  }

  view(): TemplateResult {
    const { standings, entries = [], own = [], offer } = this.#ranking ?? {};
    const { text, isBusy, isProblem } = this.#state;
    const moves = t("common.moves", { count: countMoves(offer?.moves ?? "") });
    const invitation = own.length ? t("leaderboard.better", { moves }) : t("leaderboard.join-as");
    const whenIdle = (work: () => Promise<void>) => (event: Event) => {
      event.preventDefault();
      if (!isBusy) void work();
    };
    const retry = (): Promise<void> => {
      byId("leaderboard-state").focus();
      return this.#refresh();
    };
    return html`<div class="standings">
      <p id="leaderboard-state" class=${isProblem ? "problem" : ""} role="status" tabindex="-1">${text}</p>
      <div id="leaderboard-waiting" class="waiting-rows" ?hidden=${standings || !isBusy}></div>
      <button type="button" class="button" id="leaderboard-retry" ?hidden=${standings || isBusy}
        @click=${retry}>${t("leaderboard.retry")}</button>
      <form id="leaderboard-join" ?hidden=${!offer} @submit=${whenIdle(() => this.#join())}>
        <label for="leaderboard-nickname" id="leaderboard-invitation">${invitation}</label>
        <div class="inline">
          <input id="leaderboard-nickname" dir="auto" required maxlength="20"
            autocomplete="nickname" value=${settings.nickname}>
          <button class="button" id="leaderboard-publish" aria-disabled=${isBusy}>${t("leaderboard.join")}</button>
        </div>
      </form>
      <p id="leaderboard-par" class="small">${standings?.par && t("leaderboard.par", { count: standings.par })}</p>
      ${tableView(entries)}
      <button type="button" class="button" id="leaderboard-leave" ?hidden=${!own.length}
        aria-disabled=${isBusy} @click=${whenIdle(() => this.#leave())}>${t("leaderboard.leave")}</button>
      ${this.#reporting.view(this.#day.path, entries)}
    </div>`;
  }

  /** Says what is awaited. Returns a test of whether its answer is still wanted. */
  #wait(text: string): () => boolean {
    const state = { text, isBusy: true, isProblem: false };
    this.#state = state;
    this.#draw();
    return () => state === this.#state;
  }

  #say(text: string, isProblem = false): void {
    this.#state = { text, isBusy: false, isProblem };
    this.#draw();
  }

  async #refresh(): Promise<void> {
    const isWanted = this.#wait(t("leaderboard.loading"));
    const ranking = await load(this.#day);
    if (!isWanted()) return;
    if (ranking.ok) this.#ranking = ranking;
    this.#say(ranking.ok ? summary(ranking) : failureText(ranking, t("leaderboard.unavailable")));
  }

  async #join(): Promise<void> {
    const day = this.#day;
    const { offer, own } = this.#ranking as Ranking;
    const win = offer as Win;
    const nickname = byId<HTMLInputElement>("leaderboard-nickname").value.trim();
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
    tellOtherTabs([day.contest]);
    // With no answer, the standings tell whether it got there.
    const ranking = await load(day, reply.ok ? { secret, body: reply.body } : undefined);
    if (!isWanted()) return;
    if (ranking.ok) this.#ranking = ranking;
    const failure = reply.ok ? ranking : reply;
    if (ranking.ok && (failure.ok || ranking.offer?.at !== win.at)) {
      const warning = claimed.isStored ? "" : ` ${t("leaderboard.not-stored")}`;
      this.#report(summary(ranking) + warning);
    } else this.#report(failureText(failure as Failure, t("leaderboard.unconfirmed")), true);
  }

  #refuse(failure: Failure): void {
    // No other nickname would help, so none is asked for.
    if (failure.error === "entry-removed") {
      this.#ranking = { ...(this.#ranking as Ranking), offer: undefined };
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
    tellOtherTabs([day.contest]);
    const ranking = await load(day);
    if (!isWanted()) return;
    if (ranking.ok || isConfirmed) this.#ranking = ranking.ok ? ranking : undefined;
    const isGone = ranking.ok ? !ranking.own.length : isConfirmed;
    if (isGone) this.#report(`${t("leaderboard.left")} ${ranking.ok ? summary(ranking) : ""}`);
    else this.#report(t("leaderboard.not-left"), true);
  }

  /** What came of a button. If the button has gone, the focus goes to the news. */
  #report(sentence: string, isProblem = false): void {
    this.#say(sentence, isProblem);
    const state = byId("leaderboard-state");
    const focused = document.activeElement;
    if (focused === document.body || focused?.closest("[hidden]")) state.focus();
    // A long sentence pushes down the field that it speaks of.
    byId("leaderboard-join").scrollIntoView({ block: "nearest" });
    state.scrollIntoView({ block: "nearest" });
  }
}
