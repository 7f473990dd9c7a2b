import { countMoves, splitMoves } from "../engine/notation.ts";
import { byId, element, onClick, onSubmit } from "../lib/dom.ts";
import { randomId } from "../lib/random.ts";
import { callApi, type Reply } from "../page/api.ts";
import { config } from "../page/config.ts";
import { t, timeText } from "../page/text.ts";
import { ifStored } from "../store/database.ts";
import type { Win } from "../store/saved-game.ts";
import { changeSettings, settings } from "../store/settings.ts";

interface Entry {
  rank: number;
  nickname: string;
  moves: number;
  seconds: number;
  assisted: boolean;
  mine: boolean;
}

interface Standings {
  total: number;
  entries: Entry[];
  mine: Entry | null;
}

function row({ rank, nickname, moves, seconds, assisted, mine }: Entry): HTMLElement {
  const help = assisted ? [element("small", {}, t("common.assisted"))] : [];
  return element(
    "tr",
    mine ? { "aria-current": "true" } : {},
    element("td", {}, String(rank)),
    element("td", {}, element("bdi", {}, nickname), ...help),
    element("td", {}, String(moves)),
    element("td", {}, timeText(seconds * 1000)),
  );
}

function beats({ assisted, moves }: Win, entry: Entry | null): boolean {
  if (!entry) return true;
  return assisted === entry.assisted ? countMoves(moves) < entry.moves : entry.assisted;
}

/** One day's ranking, and joining or leaving it. */
export class Leaderboard {
  readonly #game: string;
  /** One secret for each entry, so that the server cannot tie a player's days together. */
  readonly #secrets = new Map<string, string>();
  #date = "";
  #win: Win | undefined;

  constructor(game: string) {
    this.#game = game;
    onSubmit("leaderboard-join", () => this.#join());
    onClick("leaderboard-leave", async () => {
      const reply = await this.#call("DELETE", this.#date);
      if (reply.ok) await this.show(this.#date, this.#win);
      else this.#draw(reply);
    });
  }

  async show(date: string, win: Win | undefined): Promise<void> {
    this.#date = date;
    this.#win = win;
    for (const id of ["leaderboard", "leaderboard-join", "leaderboard-leave"])
      byId(id).hidden = true;
    byId("leaderboard-state").textContent = "";
    byId<HTMLInputElement>("leaderboard-nickname").value = settings.nickname;
    const kept = await ifStored((database) => database.get("notes", this.#note(date)));
    if (typeof kept === "string") this.#secrets.set(date, kept);
    const reply = await this.#call("GET", date);
    if (date === this.#date) this.#draw(reply);
  }

  #note(date: string): string {
    return `entry ${this.#game} ${date}`;
  }

  #call(method: string, date: string, body?: unknown): Promise<Reply<Standings>> {
    return callApi(method, `leaderboard/${this.#game}/${date}`, {
      body,
      secret: this.#secrets.get(date),
    });
  }

  async #join(): Promise<void> {
    const date = this.#date;
    const { moves, ms, assisted } = this.#win as Win;
    const nickname = byId<HTMLInputElement>("leaderboard-nickname").value.trim();
    const secret = this.#secrets.get(date) ?? randomId();
    this.#secrets.set(date, secret);
    changeSettings({ nickname });
    await ifStored((database) => database.put("notes", secret, this.#note(date)));
    const result = { nickname, moves: splitMoves(moves), seconds: Math.floor(ms / 1000), assisted };
    const reply = await this.#call("PUT", date, result);
    if (date === this.#date) this.#draw(reply);
  }

  #draw(reply: Reply<Standings>): void {
    const state = byId("leaderboard-state");
    if (!reply.ok) {
      const key = `leaderboard.error.${reply.error}`;
      const general = reply.temporary
        ? "leaderboard.error.unreachable"
        : "leaderboard.error.refused";
      state.textContent = t(key in config.sentences ? key : general);
      return;
    }
    const { total, entries, mine } = reply.body;
    const listed = mine && !entries.some((entry) => entry.mine) ? [...entries, mine] : entries;
    byId("leaderboard-rows").replaceChildren(...listed.map(row));
    byId("leaderboard").hidden = !listed.length;
    const summary = total ? t("leaderboard.total", { count: total }) : t("leaderboard.nobody");
    state.textContent = mine ? t("leaderboard.yours", { rank: mine.rank, total }) : summary;
    byId("leaderboard-join").hidden = !this.#win || !beats(this.#win, mine);
    byId("leaderboard-leave").hidden = !mine;
  }
}
