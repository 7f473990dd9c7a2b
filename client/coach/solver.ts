import type { Grade } from "../engine/engine.ts";
import type { Position } from "../engine/position.ts";
import type { Game } from "../engine/types.ts";
import type { Answer, Question } from "./searching.ts";
import type { Job, Order } from "./worker.ts";

/** A Worker that searches. If it cannot run, or a job is called off, it doesn't know. */
export class Solver {
  readonly #address: string;
  readonly #module: WebAssembly.Module;
  readonly #waiting = new Map<number, (result?: unknown) => void>();
  #worker: Worker | undefined;
  #lastId = 0;

  constructor(address: string, module: WebAssembly.Module) {
    this.#address = address;
    this.#module = module;
  }

  async ask({ game, bytes }: Position, question: Question, signal?: AbortSignal): Promise<Answer> {
    return (await this.#tryTwice({ game, bytes, question }, signal)) ?? { verdict: "unknown" };
  }

  /** Nothing if it is called off or fails. The Worker then ends, which frees up to 64 MB. */
  async findPar({ game, bytes }: Position, signal?: AbortSignal): Promise<Answer | undefined> {
    const answer = await this.#tryTwice({ game, bytes, question: "par" }, signal);
    if (!this.#waiting.size) this.#giveUp();
    return answer;
  }

  /** A random deal that is proved winnable and has this grade. */
  findDeal(game: Game, grade: Grade): Promise<number | undefined> {
    return this.#run({ game, grade });
  }

  /** A Worker that failed is replaced, so a second try may work. */
  async #tryTwice(job: Job, signal?: AbortSignal): Promise<Answer | undefined> {
    return (await this.#run<Answer>(job, signal)) ?? this.#run(job, signal);
  }

  #run<Result>(job: Job, signal?: AbortSignal): Promise<Result | undefined> {
    if (signal?.aborted) return Promise.resolve(undefined);
    const id = ++this.#lastId;
    return new Promise((resolve) => {
      const settle = (result?: unknown): void => {
        this.#waiting.delete(id);
        signal?.removeEventListener("abort", cancel);
        resolve(result as Result | undefined);
      };
      const cancel = (): void => {
        this.#send({ cancel: id });
        settle();
      };
      this.#waiting.set(id, settle);
      signal?.addEventListener("abort", cancel);
      this.#send({ id, job });
    });
  }

  #send(order: Order): void {
    try {
      this.#worker ??= this.#start();
      this.#worker.postMessage(order);
    } catch {
      this.#giveUp();
    }
  }

  #start(): Worker {
    const worker = new Worker(this.#address);
    worker.onmessage = ({ data }) => this.#waiting.get(data.id)?.(data.result);
    worker.onerror = () => this.#giveUp();
    worker.postMessage({ module: this.#module } satisfies Order);
    return worker;
  }

  /** The next job starts a new Worker. */
  #giveUp(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const settle of this.#waiting.values()) settle();
  }
}
