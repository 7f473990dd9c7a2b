/** Saves the game after every change, and follows it when another tab plays it. */
import { randomId } from "../shell/random.ts";
import { Signal } from "../shell/signal.ts";
import { discardIfUnplayed, loadGame, rememberInTab } from "../store/library.ts";
import { writeGame } from "../store/writing.ts";
import type { Play } from "./play.ts";
import { Session } from "./session.ts";

const THIS_TAB = randomId();
const CLOCK_SAVE_MS = 5000;

export class Saver {
  /** Whether the last write worked. */
  readonly wrote = new Signal<boolean>();
  readonly #play: Play;
  readonly #otherTabs = new BroadcastChannel("docena");
  #writing: Promise<unknown> = Promise.resolve();

  constructor(play: Play) {
    this.#play = play;
    play.noted.on((session) => this.#save(session));
    play.changed.on(({ cause }) => {
      const { session } = play;
      if (session.origin === "current") rememberInTab(session.saved);
      const isOnlyShown = cause === "deal" || cause === "open" || cause === "mirror";
      if (!isOnlyShown) session.facts.leftAt = undefined;
      const isNewCurrent = session.origin === "current" && !session.facts.revision;
      if (!isOnlyShown || isNewCurrent) this.#save(session);
    });
    this.#otherTabs.onmessage = ({ data }) => data === play.session.facts.id && this.#catchUp();
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#saveClock();
      else void this.#catchUp();
    });
    addEventListener("pagehide", () => this.#saveClock());
    setInterval(() => play.session.clock.isRunning && this.#saveClock(), CLOCK_SAVE_MS);
  }

  /** Resolves once everything so far is in the database, or has failed. */
  async settled(): Promise<void> {
    await this.#writing;
  }

  #save(session: Session): void {
    if (session.origin === "lesson") return;
    const { facts } = session;
    if (facts.leftAt && facts.startedAt === undefined) {
      this.#writing = discardIfUnplayed(facts.id);
      return;
    }
    Object.assign(facts, { revision: facts.revision + 1, writer: THIS_TAB, updatedAt: Date.now() });
    const isCurrent = session.origin === "current" && !facts.leftAt;
    const stored = (id: string): void => {
      facts.id = id;
      if (isCurrent && session === this.#play.session) rememberInTab(session.saved);
      this.#otherTabs.postMessage(id);
      this.wrote.send(true);
    };
    const entry = { saved: session.saved, isCurrent, timeOnly: false };
    this.#writing = writeGame(entry).then(stored, () => this.wrote.send(false));
  }

  #saveClock(): void {
    const { saved } = this.#play.session;
    if (!saved.revision) return;
    writeGame({ saved, isCurrent: false, timeOnly: true }).catch(() => this.wrote.send(false));
  }

  async #catchUp(): Promise<void> {
    const { engine, game, session } = this.#play;
    const stored = await loadGame(engine, session.facts.id);
    if (session !== this.#play.session || stored?.id !== session.facts.id) return;
    if (stored.revision <= session.facts.revision) return;
    this.#play.open(new Session(engine, game, stored, session.origin), "mirror");
  }
}
