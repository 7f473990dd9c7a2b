import type { Line } from "../engine/line.ts";
import { Signal } from "../lib/signal.ts";
import type { Arguments, Command, Handlers, PlainCommand } from "./commands.ts";
import type { Cause, Change, Mode, Scene } from "./mode.ts";

const STEPS: Cause[] = ["move", "finish", "undo", "redo"];

/**
 * Owns the table: which mode has it, and so what is shown and what is allowed. Modes lie on a
 * stack, with playing at the bottom. Commands run one at a time, and listeners hear of a change
 * only once its command is over, so no event re-enters another.
 */
export class Director {
  readonly changed = new Signal<Change>();
  /** The scene says something else about the same table. */
  readonly refreshed = new Signal();
  readonly #stack: Mode[] = [];
  readonly #queue: (() => void)[] = [];
  readonly #everywhere: Handlers = {};
  #isBusy = false;
  #modeEnds = new AbortController();
  #sceneEnds = new AbortController();
  /** Asked of the mode once for each scene. */
  #scene: Scene | undefined;
  #allowed: Set<Command> | undefined;
  #untold: Cause | undefined;
  #lastShown: Line | undefined;

  /** `everywhere` are the commands of every mode that does not say otherwise. */
  start(bottom: Mode, everywhere: Handlers = {}): void {
    Object.assign(this.#everywhere, everywhere);
    this.enter(bottom, bottom.scene.subject.cursor ? "open" : "deal");
  }

  get mode(): Mode {
    return this.#stack.at(-1) as Mode;
  }

  /** How many modes lie over the bottom one. */
  get depth(): number {
    return this.#stack.length - 1;
  }

  get scene(): Scene {
    this.#scene ??= this.mode.scene;
    return this.#scene;
  }

  get shown(): Line {
    const { shown, subject } = this.scene;
    return shown ?? subject;
  }

  /** Aborted when the scene changes, so that a late answer or an old notice is dropped. */
  get signal(): AbortSignal {
    return this.#sceneEnds.signal;
  }

  get allowed(): ReadonlySet<Command> {
    this.#allowed ??= new Set(
      Object.entries(this.#handlers).flatMap(([name, handler]) =>
        handler ? name : [],
      ) as Command[],
    );
    return this.#allowed;
  }

  run<Name extends Command>(
    command: Name,
    ...[argument]: Name extends PlainCommand ? [] : [Arguments[Name]]
  ): void {
    this.inTurn(() => this.#obey(command, argument));
  }

  /** For the rest of a command that had to wait for something. */
  inTurn(step: () => void): void {
    this.#queue.push(step);
    this.#work();
  }

  /** A mode's scene has changed. */
  show(cause: Cause = "jump"): void {
    this.#scene = this.#allowed = undefined;
    this.#sceneEnds.abort();
    this.#sceneEnds = new AbortController();
    this.#untold = cause;
    this.#work();
  }

  /** Only a mode's words have changed, so notices and a card in hand stay. */
  refresh(): void {
    this.#scene = this.#allowed = undefined;
    if (this.#stack.length) this.inTurn(() => this.#untold || this.refreshed.send());
  }

  /** Listens to changes. Whoever comes late hears of the scene that is there. */
  follow(listener: (change: Change) => void): void {
    this.changed.on(listener);
    if (this.#stack.length) listener({ cause: "jump", moves: [] });
  }

  /** Adds to the commands of every mode. */
  offer(handlers: Handlers): void {
    Object.assign(this.#everywhere, handlers);
    this.refresh();
  }

  /** Lays a mode over the one that has the table. */
  enter(mode: Mode, cause?: Cause): void {
    this.#restack([...this.#stack, mode], cause);
  }

  /** Gives the table back to the mode beneath. */
  leave(): void {
    if (this.#stack.length > 1) this.#restack(this.#stack.slice(0, -1));
  }

  leaveAll(): void {
    if (this.#stack.length > 1) this.#restack(this.#stack.slice(0, 1));
  }

  /** Handlers that leave the mode, and hand their command to the one beneath. */
  passOn(...commands: Command[]): Handlers {
    const handlerFor = (command: Command) => (argument: unknown) => {
      this.leave();
      this.#obey(command, argument);
    };
    return Object.fromEntries(commands.map((command) => [command, handlerFor(command)]));
  }

  get #handlers(): Handlers {
    return this.#stack.length ? { ...this.#everywhere, ...this.mode.commands } : {};
  }

  #obey(command: Command, argument: unknown): void {
    const handler = this.#handlers[command] as ((argument: unknown) => void) | false | undefined;
    if (handler) handler(argument);
  }

  #restack(modes: Mode[], cause?: Cause): void {
    this.#modeEnds.abort();
    this.#modeEnds = new AbortController();
    this.#stack.splice(0, Infinity, ...modes);
    this.mode.enter?.(this.#modeEnds.signal);
    this.show(cause);
  }

  #work(): void {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      // A command that runs another is told of once, when both are over.
      while (this.#queue.length || this.#untold) (this.#queue.shift() ?? (() => this.#tell()))();
    } finally {
      this.#isBusy = false;
    }
  }

  #tell(): void {
    const [cause = "jump", before] = [this.#untold, this.#lastShown];
    this.#untold = undefined;
    this.#lastShown = this.shown;
    const moves = before && STEPS.includes(cause) ? before.movesTo(this.#lastShown) : [];
    this.changed.send({ cause, moves });
  }
}

/** A page has one table. */
export const director = new Director();
