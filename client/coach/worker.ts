/** Takes one job at a time, in order. See solver.ts for the other side. */
import type { Grade } from "../engine/engine.ts";
import { Position } from "../engine/position.ts";
import { SearchEngine } from "../engine/search-engine.ts";
import type { Card, Game, Move } from "../engine/types.ts";
import { advise, answer, findDeal, findPar, judge, type Question } from "./searching.ts";

export type Job = { game: Game } & (
  | { bytes: Uint8Array; question: Question | "par" }
  | { bytes: Uint8Array; losing: Move; about?: Card }
  | { bytes: Uint8Array; goal: Card }
  | { bytes: Uint8Array; unseen: Card[] }
  | { bytes: Uint8Array; played: Move[] }
  | { grade: Grade }
);
export type Order = { module: WebAssembly.Module } | { id: number; job: Job } | { cancel: number };

const wanted = new Set<number>();
const loop = new MessageChannel();
let engine: Promise<SearchEngine>;
let queue: Promise<unknown> = Promise.resolve();

// Unlike a timer, a message comes back at once and is not slowed in a hidden tab.
const letMessagesIn = (): Promise<unknown> =>
  new Promise((resume) => {
    loop.port1.onmessage = resume;
    loop.port2.postMessage(null);
  });

async function work(id: number, job: Job): Promise<unknown> {
  const pause = async (): Promise<boolean> => {
    await letMessagesIn();
    return wanted.has(id);
  };
  if (!(await pause())) return undefined;
  if ("grade" in job) return findDeal(await engine, job.game, job.grade, pause);
  const position = new Position(job.game, job.bytes);
  if ("losing" in job) return (await engine).explainLoss(position, job.losing, job.about) ?? null;
  if ("goal" in job) return (await engine).wayToFree(position, job.goal) ?? null;
  if ("unseen" in job) return advise(await engine, position, job.unseen, pause);
  if ("played" in job) return judge(await engine, position, job.played, pause);
  if (job.question === "par") return findPar(await engine, position, pause);
  return answer(await engine, position, job.question, pause);
}

addEventListener("message", ({ data: order }: MessageEvent<Order>) => {
  if ("module" in order) engine = SearchEngine.create(order.module);
  else if ("cancel" in order) wanted.delete(order.cancel);
  else {
    const { id, job } = order;
    wanted.add(id);
    queue = queue
      .then(() => work(id, job))
      .catch((error) => reportError(error))
      .then((result) => wanted.delete(id) && postMessage({ id, result }));
  }
});
