/** A puzzle on the table. Moves are made at once, and judged a moment later. */
import type { Handlers } from "../../director/commands.ts";
import { director } from "../../director/director.ts";
import type { Cause, Marks, Mode } from "../../director/mode.ts";
import * as notice from "../../director/notice.ts";
import { Line } from "../../engine/line.ts";
import { engine } from "../../engine/loaded.ts";
import { joinMoves } from "../../engine/notation.ts";
import type { Mistake, Move } from "../../engine/types.ts";
import { t } from "../../site/text.ts";
import { sounds } from "../../table/sound.ts";
import { openDialog } from "../../ui/dialogs.ts";
import { noReasonText } from "../mistakes/wording.ts";
import { Telling } from "../reason/telling.ts";
import { RUN_LENGTH } from "./choosing.ts";
import type { Puzzle } from "./collection.ts";
import { queryOf } from "./links.ts";
import type { PuzzleScene, Stage } from "./panel.ts";
import type { Practice } from "./practice.ts";
import { isSolved } from "./progress.ts";
import * as referee from "./referee.ts";
import { Solution } from "./solution.ts";
import * as words from "./wording.ts";

/** A quicker answer comes without "thinking" having flashed first. */
const THINKING_DELAY_MS = 400;
const STARS_FOR_THE_DAY = 30;

export class Solving implements Mode {
  readonly name = "puzzle";
  readonly #practice: Practice;
  /** The only kind of puzzle that is being practised, if there is one. */
  readonly #kind: Mistake | undefined;
  #puzzle!: Puzzle;
  /** Aborted when another puzzle is laid. */
  #laid = new AbortController();
  #line!: Line;
  #stage: Stage = "open";
  #words = { headline: "", text: "" };
  #marks: Marks = {};
  /** Why the move that was stopped loses. */
  #telling: Telling | undefined;
  /** Where the player pinned when this puzzle began. */
  #before = { level: 0, run: 0 };

  constructor(practice: Practice, puzzle: Puzzle, kind?: Mistake) {
    this.#practice = practice;
    this.#kind = kind;
    this.#lay(puzzle);
  }

  get scene(): PuzzleScene {
    const [puzzle, isStopped] = [this.#puzzle, this.#stage === "stopped"];
    const told = this.#told;
    const kept = isStopped ? this.#line.undo() : this.#line;
    const query = queryOf(this.#practice.game, this.#kind, puzzle);
    return {
      subject: this.#line,
      title: words.titleOf(puzzle),
      address: { query, saved: joinMoves(kept.played) || undefined },
      isPractice: true,
      marks: { goal: puzzle.goal, ...this.#marks },
      subtitle: words.subtitleOf(puzzle, this.#kind),
      stage: this.#stage,
      ...this.#words,
      ...(told && { shown: told.line, marks: told.marks, text: told.text, steps: told.buttons }),
    };
  }

  get commands(): Handlers {
    const [line, told] = [this.#line, this.#told?.commands];
    const isOpen = this.#stage !== "stopped" && !this.#isFree;
    return {
      move: isOpen && ((move) => this.#go(line.play(move), "move")),
      undo: line.cursor > 0 && (() => this.#go(line.undo(), "undo")),
      restart: () => this.#go(line.seek(0), "jump"),
      hint: isOpen && (() => this.#hint()),
      watch: () => this.#showSolution(),
      new: () => this.#moveOn(),
      redo: told?.["reason-on"],
      ...told,
    };
  }

  get whyNoMoves(): string | undefined {
    if (this.#stage === "checking") return undefined;
    return t(this.#stage === "solved" ? "puzzle.locked-solved" : "puzzle.locked-stopped");
  }

  enter(): void {
    this.#open();
  }

  /** Goes on from the moves that a reload has kept. They are judged again. */
  resume(moves: Move[]): void {
    if (!moves.length || !engine.isLegal(this.#puzzle.position, moves)) return;
    const last = this.#practice.lastTry(this.#puzzle);
    const line = Line.of(this.#practice.game, this.#line.start, moves);
    this.#go(line, "open", !last || !isSolved(last));
  }

  get #told(): Telling | undefined {
    return this.#stage === "stopped" ? this.#telling : undefined;
  }

  get #isFree(): boolean {
    return this.#line.position.isFree(this.#puzzle.goal);
  }

  get #completesRun(): boolean {
    return this.#before.run < RUN_LENGTH && this.#practice.run.length >= RUN_LENGTH;
  }

  #lay(puzzle: Puzzle): void {
    this.#laid.abort();
    this.#laid = new AbortController();
    this.#puzzle = puzzle;
    this.#line = Line.of(this.#practice.game, puzzle.position.board);
    this.#before = { level: this.#practice.level, run: this.#practice.run.length };
    this.#marks = {};
    referee.begin(puzzle);
  }

  /** The table stays as it is, or a card that the player has picked up would be dropped. */
  #tell(stage: Stage, headline: string, text = ""): void {
    [this.#stage, this.#words] = [stage, { headline, text }];
    director.refresh();
  }

  #open(): void {
    const [puzzle, { cursor, position }] = [this.#puzzle, this.#line];
    const text = cursor ? words.standingText(puzzle, position) : words.openingText(puzzle);
    this.#tell("open", words.goalText(puzzle), text);
  }

  #go(line: Line, cause: Cause, counts = true): void {
    this.#line = line;
    this.#marks = {};
    this.#stage = "checking";
    director.show(cause);
    void this.#judge(counts);
  }

  /** The answer, or nothing if the scene has changed meanwhile. */
  async #ask<Answer>(
    work: (signal: AbortSignal) => Promise<Answer>,
  ): Promise<[Answer] | undefined> {
    const { signal } = director;
    const think = (): unknown =>
      signal.aborted ||
      this.#tell(this.#stage, words.goalText(this.#puzzle), t("verdict.thinking"));
    const slow = setTimeout(think, THINKING_DELAY_MS);
    const answer = await work(signal);
    clearTimeout(slow);
    return signal.aborted ? undefined : [answer];
  }

  async #judge(counts: boolean): Promise<void> {
    const answer = await this.#ask((signal) => referee.firstFault(this.#line, signal));
    if (!answer) return;
    const [fault] = answer;
    if (fault?.verdict === "lost") await this.#stop(fault.line);
    else if (fault) {
      this.#line = fault.line.undo();
      this.#open();
      director.show("undo");
      notice.pin(t("puzzle.undecided"));
    } else if (this.#isFree) this.#succeed(counts);
    else this.#open();
  }

  async #stop(line: Line): Promise<void> {
    this.#practice.note(this.#puzzle, "slipped");
    this.#line = line;
    this.#marks = { mistake: line.lastMove };
    this.#telling = undefined;
    this.#tell("stopped", words.lossText(this.#puzzle, line));
    sounds.refusal();
    director.show();
    const { signal } = director;
    const why = await referee.why(line, this.#puzzle.goal, signal);
    if (signal.aborted) return;
    if (why) this.#telling = new Telling(why, line, (cause) => director.show(cause));
    const headline = words.lossText(this.#puzzle, line, why?.card);
    this.#tell("stopped", headline, why ? "" : noReasonText(why));
    director.show();
  }

  #succeed(counts: boolean): void {
    const puzzle = this.#puzzle;
    if (counts) this.#practice.note(puzzle, "solved");
    const isClean = this.#practice.lastTry(puzzle)?.outcome === "clean";
    this.#tell("solved", t(isClean ? "puzzle.clean" : "puzzle.solved"), this.#closingWords());
    if (counts && this.#completesRun) this.#marks = { stars: STARS_FOR_THE_DAY };
    director.show();
    if (counts) sounds.win();
  }

  #closingWords(): string {
    const puzzle = this.#puzzle;
    const sentences = [
      words.trapText(puzzle),
      words.returnText(puzzle, this.#practice.lastTry(puzzle)),
      words.levelChangeText(this.#before.level, this.#practice.level),
    ];
    return sentences.filter(Boolean).join(" ");
  }

  async #hint(): Promise<void> {
    const [puzzle, { position }] = [this.#puzzle, this.#line];
    const answer = await this.#ask((signal) => referee.nextStep(position, puzzle.goal, signal));
    if (!answer) return;
    const [step] = answer;
    if (!step) return this.#tell(this.#stage, words.goalText(puzzle), t("verdict.unknown"));
    this.#practice.note(puzzle, "hinted");
    // A win from here proves any move that was still being judged.
    this.#marks = { suggested: step.move };
    this.#tell("open", words.goalText(puzzle), step.text);
    director.show();
  }

  async #showSolution(): Promise<void> {
    // Not the scene's signal, which a verdict that is still to come would abort.
    const { signal } = this.#laid;
    const steps = await referee.solution(this.#puzzle, signal);
    if (signal.aborted || director.mode !== this) return;
    if (!steps) return notice.pin(t("verdict.unknown"));
    this.#practice.note(this.#puzzle, "shown");
    this.#line = this.#line.seek(0);
    this.#marks = {};
    this.#telling = undefined;
    director.enter(new Solution(this.scene, steps, this.#closingWords()));
  }

  #moveOn(): void {
    if (this.#completesRun) {
      this.#before.run = RUN_LENGTH;
      openDialog("practice-done");
      return;
    }
    // A puzzle left on the table since it was solved on another day is not being passed over.
    if (this.#stage !== "solved") this.#practice.note(this.#puzzle, "skipped");
    this.#lay(this.#practice.next(this.#kind));
    this.#open();
    director.show();
  }
}
