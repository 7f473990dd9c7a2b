import { compileFrom, type Grade } from "../engine/engine.ts";
import type { Position } from "../engine/position.ts";
import {
  type Advice,
  type Card,
  type Game,
  isOpen,
  type Judgement,
  type Move,
  type Why,
} from "../engine/types.ts";
import { config } from "../site/config.ts";
import type { Answer, Question } from "./searching.ts";
import type { Job, Order } from "./worker.ts";

const IDLE_MS = 10_000;

let compiling: Promise<WebAssembly.Module | undefined> | undefined;

/** engine.wasm, compiled once for all the Workers. If it cannot be had, the next call tries again. */
export function searchModule(): Promise<WebAssembly.Module | undefined> {
  compiling ??= compileFrom(config.engine).catch(() => (compiling = undefined));
  return compiling;
}

/** A Worker that searches. If it cannot run, or a job is called off, it doesn't know. */
export class Solver {
  readonly #waiting = new Map<number, (result?: unknown) => void>();
  #worker: Worker | undefined;
  readonly #isOccasional: boolean;
  #lastId = 0;
  #idle: number | undefined;

  /** An occasional one ends its Worker when it has nothing to do, which frees up to 64 MB. */
  constructor({ isOccasional = false } = {}) {
    this.#isOccasional = isOccasional;
  }

  async ask({ game, bytes }: Position, question: Question, signal?: AbortSignal): Promise<Answer> {
    return (
      (await this.#tryTwice<Answer>({ game, bytes, question }, signal)) ?? { verdict: "unknown" }
    );
  }

  /** Nothing if it is called off or fails. The Worker then ends, which frees up to 64 MB. */
  async findPar({ game, bytes }: Position, signal?: AbortSignal): Promise<Answer | undefined> {
    const answer = await this.#tryTwice<Answer>({ game, bytes, question: "par" }, signal);
    if (!this.#waiting.size) this.#giveUp();
    return answer;
  }

  /**
   * `null` unless the move is proved to turn a win into a trap, and nothing if the search failed.
   * If it traps `about`, the chain ends there.
   */
  async why(
    { game, bytes }: Position,
    losing: Move,
    signal: AbortSignal,
    about?: Card,
  ): Promise<Why | null | undefined> {
    return isOpen(game) ? this.#tryTwice({ game, bytes, losing, about }, signal) : null;
  }

  /** The shortest line found that uncovers the card and leaves the game winnable. */
  async wayToFree(
    { game, bytes }: Position,
    goal: Card,
    signal: AbortSignal,
  ): Promise<Move[] | undefined> {
    if (!isOpen(game)) return undefined;
    return (await this.#tryTwice<Move[]>({ game, bytes, goal }, signal)) ?? undefined;
  }

  /** In Klondike. `unseen` are the cards of the stock and the waste that have not been shown. */
  advise(
    { game, bytes }: Position,
    unseen: Card[],
    signal?: AbortSignal,
  ): Promise<Advice | undefined> {
    return this.#tryTwice({ game, bytes, unseen }, signal);
  }

  /** A game of Klondike, by what its player could see at each move. */
  judge(
    { game, bytes }: Position,
    played: Move[],
    signal: AbortSignal,
  ): Promise<Judgement | undefined> {
    return this.#tryTwice({ game, bytes, played }, signal);
  }

  /** A random deal that is proved winnable and has this grade. */
  findDeal(game: Game, grade: Grade): Promise<number | undefined> {
    return this.#run({ game, grade });
  }

  /** A Worker that failed is replaced, so a second try may work. */
  async #tryTwice<Result>(job: Job, signal?: AbortSignal): Promise<Result | undefined> {
    const result = await this.#run<Result>(job, signal);
    return result === undefined ? this.#run(job, signal) : result;
  }

  #run<Result>(job: Job, signal?: AbortSignal): Promise<Result | undefined> {
    if (signal?.aborted) return Promise.resolve(undefined);
    const id = ++this.#lastId;
    return new Promise((resolve) => {
      const settle = (result?: unknown): void => {
        this.#waiting.delete(id);
        signal?.removeEventListener("abort", cancel);
        if (this.#isOccasional) this.#endOnceIdle();
        resolve(result as Result | undefined);
      };
      const cancel = (): void => {
        this.#worker?.postMessage({ cancel: id } satisfies Order);
        settle();
      };
      this.#waiting.set(id, settle);
      signal?.addEventListener("abort", cancel);
      void searchModule().then((module) => {
        if (module && this.#waiting.has(id)) this.#send({ id, job }, module);
        else settle();
      });
    });
  }

  #send(order: Order, module: WebAssembly.Module): void {
    try {
      this.#worker ??= this.#start(module);
      this.#worker.postMessage(order);
    } catch {
      this.#giveUp();
    }
  }

  #start(module: WebAssembly.Module): Worker {
    const worker = new Worker(config.worker);
    worker.onmessage = ({ data }) => this.#waiting.get(data.id)?.(data.result);
    worker.onerror = () => this.#giveUp();
    worker.postMessage({ module } satisfies Order);
    return worker;
  }

  #endOnceIdle(): void {
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => this.#waiting.size || this.#giveUp(), IDLE_MS);
  }

  /** The next job starts a new Worker. */
  #giveUp(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const settle of this.#waiting.values()) settle();
  }
}
