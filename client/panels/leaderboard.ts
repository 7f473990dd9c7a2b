import { countMoves, splitMoves } from "../engine/notation.ts";
import { callApi, type Reply } from "../shell/api.ts";
import { config } from "../shell/config.ts";
import { byId, element, onClick, onSubmit } from "../shell/dom.ts";
import { randomId } from "../shell/random.ts";
import { t, timeText } from "../shell/text.ts";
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

/** One day's ranking, and joining or leaving it. */
export class Leaderboard {
  readonly #game: string;
  /** One secret for each entry, so that the server cannot tie a player's days together. */
  readonly #secrets = new Map<string, string>();
  #date = "";
  #win: Win | undefined;

  constructor(game: string) {
    this.#game = game;
    onSubmit("board-join", () => this.#join());
    onClick("board-leave", async () => {
      const reply = await this.#call("DELETE", this.#date);
      if (reply.ok) await this.show(this.#date, this.#win);
      else this.#draw(reply);
    });
  }

  async show(date: string, win: Win | undefined): Promise<void> {
    this.#date = date;
    this.#win = win;
    for (const id of ["board", "board-join", "board-leave"]) byId(id).hidden = true;
    byId("board-state").textContent = "";
    byId<HTMLInputElement>("board-nickname").value = settings.nickname;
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
    const nickname = byId<HTMLInputElement>("board-nickname").value.trim();
    const secret = this.#secrets.get(date) ?? randomId();
    this.#secrets.set(date, secret);
    changeSettings({ nickname });
    await ifStored((database) => database.put("notes", secret, this.#note(date)));
    const result = { nickname, moves: splitMoves(moves), seconds: Math.floor(ms / 1000), assisted };
    const reply = await this.#call("PUT", date, result);
    if (date === this.#date) this.#draw(reply);
  }

  #draw(reply: Reply<Standings>): void {
    const state = byId("board-state");
    if (!reply.ok) {
      const key = `board.error.${reply.error}`;
      const general = reply.temporary ? "board.error.unreachable" : "board.error.refused";
      state.textContent = t(key in config.sentences ? key : general);
      return;
    }
    const { total, entries, mine } = reply.body;
    const listed = mine && !entries.some((entry) => entry.mine) ? [...entries, mine] : entries;
    byId("board-rows").replaceChildren(...listed.map(row));
    byId("board").hidden = !listed.length;
    const summary = total ? t("board.total", { count: total }) : t("board.nobody");
    state.textContent = mine ? t("board.yours", { rank: mine.rank, total }) : summary;
    const moves = this.#win ? countMoves(this.#win.moves) : Infinity;
    byId("board-join").hidden = moves >= (mine?.moves ?? Infinity);
    byId("board-leave").hidden = !mine;
  }
}
