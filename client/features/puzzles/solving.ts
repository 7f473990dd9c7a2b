/** A puzzle on the table. Moves are made at once, and judged a moment later. */
import type { Handlers } from "../../director/commands.ts";
import type { Cause, Mode, Scene } from "../../director/mode.ts";
import { Line } from "../../engine/line.ts";
import { joinMoves } from "../../engine/notation.ts";
import type { Mistake, Move } from "../../engine/types.ts";
import { byId } from "../../lib/dom.ts";
import { t } from "../../site/text.ts";
import { sounds } from "../../table/sound.ts";
import { showerStars } from "../../table/stars.ts";
import { openDialog } from "../../ui/dialogs.ts";
import { whyText } from "../mistakes/wording.ts";
import { RUN_LENGTH } from "./choosing.ts";
import type { Puzzle } from "./collection.ts";
import type { PuzzleKit } from "./kit.ts";
import { queryOf } from "./links.ts";
import { type Stage, showStage, showTitle, tell } from "./panel.ts";
import { isSolved } from "./progress.ts";
import { Solution } from "./solution.ts";
import * as words from "./wording.ts";

/** A quicker answer comes without "thinking" having flashed first. */
const PATIENCE_MS = 400;
const STARS_FOR_THE_DAY = 30;

export class Solving implements Mode {
  readonly name = "puzzle";
  readonly #kit: PuzzleKit;
  /** The only kind of puzzle that is being practised, if there is one. */
  readonly #kind: Mistake | undefined;
  #puzzle!: Puzzle;
  /** Aborted when another puzzle is laid. */
  #laid = new AbortController();
  #line!: Line;
  #stage: Stage = "open";
  #marks: Pick<Scene, "suggested" | "mistake" | "trap"> = {};
  /** Where the player stood when this puzzle began. */
  #before = { level: 0, run: 0 };

  constructor(kit: PuzzleKit, puzzle: Puzzle, kind?: Mistake) {
    this.#kit = kit;
    this.#kind = kind;
    this.#lay(puzzle);
  }

  get scene(): Scene {
    const [puzzle, isStopped] = [this.#puzzle, this.#stage === "stopped"];
    const kept = isStopped ? this.#line.undo() : this.#line;
    const query = queryOf(this.#kit.practice.game, this.#kind, puzzle);
    return {
      subject: this.#line,
      title: words.titleOf(puzzle),
      address: { query, saved: joinMoves(kept.played) || undefined },
      isPractice: true,
      goal: this.#marks.trap ? undefined : puzzle.goal,
      ...this.#marks,
    };
  }

  get commands(): Handlers {
    const line = this.#line;
    const isOpen = this.#stage !== "stopped" && !this.#isFree;
    return {
      move: isOpen && ((move) => this.#go(line.play(move), "move")),
      undo: line.cursor > 0 && (() => this.#go(line.undo(), "undo")),
      restart: () => this.#go(line.seek(0), "jump"),
      hint: isOpen && (() => this.#hint()),
      watch: () => this.#showSolution(),
      new: () => this.#moveOn(),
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
    const { engine, practice } = this.#kit;
    if (!moves.length || !engine.isLegal(this.#puzzle.position, moves)) return;
    const last = practice.lastTry(this.#puzzle);
    const line = Line.of(engine, practice.game, this.#line.start, moves);
    this.#go(line, "open", !last || !isSolved(last));
  }

  get #isFree(): boolean {
    return this.#line.position.isFree(this.#puzzle.goal);
  }

  get #completesRun(): boolean {
    return this.#before.run < RUN_LENGTH && this.#kit.practice.run.length >= RUN_LENGTH;
  }

  #lay(puzzle: Puzzle): void {
    const { engine, practice, referee } = this.#kit;
    this.#laid.abort();
    this.#laid = new AbortController();
    this.#puzzle = puzzle;
    this.#line = Line.of(engine, practice.game, puzzle.position.board);
    this.#before = { level: practice.level, run: practice.run.length };
    this.#marks = {};
    referee.begin(puzzle);
    showTitle(words.titleOf(puzzle), words.subtitleOf(puzzle, this.#kind));
  }

  #setStage(stage: Stage): void {
    this.#stage = stage;
    showStage(stage);
  }

  #open(): void {
    const [puzzle, { cursor, position }] = [this.#puzzle, this.#line];
    this.#setStage("open");
    const text = cursor ? words.standingText(puzzle, position) : words.openingText(puzzle);
    tell(words.goalText(puzzle), text);
  }

  #go(line: Line, cause: Cause, counts = true): void {
    this.#line = line;
    this.#marks = {};
    this.#setStage("checking");
    this.#kit.director.show(cause);
    void this.#judge(counts);
  }

  /** The answer, or nothing if the scene has changed meanwhile. */
  async #ask<Answer>(
    work: (signal: AbortSignal) => Promise<Answer>,
  ): Promise<[Answer] | undefined> {
    const { signal } = this.#kit.director;
    const think = (): unknown =>
      signal.aborted || tell(words.goalText(this.#puzzle), t("verdict.thinking"));
    const slow = setTimeout(think, PATIENCE_MS);
    const answer = await work(signal);
    clearTimeout(slow);
    return signal.aborted ? undefined : [answer];
  }

  async #judge(counts: boolean): Promise<void> {
    const { director, referee, notice } = this.#kit;
    const answer = await this.#ask((signal) => referee.firstFault(this.#line, signal));
    if (!answer) return;
    const [fault] = answer;
    if (fault?.verdict === "lost") await this.#stop(fault.line);
    else if (fault) {
      this.#line = fault.line.undo();
      this.#open();
      director.show("undo");
      notice.stand(t("puzzle.undecided"));
    } else if (this.#isFree) this.#succeed(counts);
    // The scene stays, or a card that the player has picked up meanwhile would be dropped.
    else this.#open();
  }

  async #stop(line: Line): Promise<void> {
    const { director, practice, referee } = this.#kit;
    practice.note(this.#puzzle, "slipped");
    this.#line = line;
    this.#marks = { mistake: line.lastMove };
    this.#setStage("stopped");
    tell(words.lossText(this.#puzzle, line));
    sounds.refusal();
    director.show();
    const { signal } = director;
    const why = await referee.why(line, this.#puzzle.goal, signal);
    if (signal.aborted) return;
    this.#marks.trap = why ?? undefined;
    tell(words.lossText(this.#puzzle, line, why?.trapped), whyText(why));
    director.show();
  }

  #succeed(counts: boolean): void {
    const { director, practice } = this.#kit;
    const puzzle = this.#puzzle;
    if (counts) practice.note(puzzle, "solved");
    const isClean = practice.lastTry(puzzle)?.outcome === "clean";
    this.#setStage("solved");
    tell(t(isClean ? "puzzle.clean" : "puzzle.solved"), this.#closingWords());
    director.show();
    if (!counts) return;
    sounds.win();
    if (this.#completesRun) showerStars(byId("table"), STARS_FOR_THE_DAY, director.signal);
  }

  #closingWords(): string {
    const [puzzle, { practice }] = [this.#puzzle, this.#kit];
    const sentences = [
      words.trapText(puzzle),
      words.returnText(puzzle, practice.lastTry(puzzle)),
      words.levelText(this.#before.level, practice.level),
    ];
    return sentences.filter(Boolean).join(" ");
  }

  async #hint(): Promise<void> {
    const { director, practice, referee } = this.#kit;
    const [puzzle, { position }] = [this.#puzzle, this.#line];
    const answer = await this.#ask((signal) => referee.nextStep(position, puzzle.goal, signal));
    if (!answer) return;
    const [step] = answer;
    if (!step) return tell(words.goalText(puzzle), t("verdict.unknown"));
    practice.note(puzzle, "hinted");
    // A win from here proves any move that was still being judged.
    this.#setStage("open");
    this.#marks = { suggested: step.move };
    tell(words.goalText(puzzle), step.text);
    director.show();
    document.body.dataset.hint = step.move;
    director.signal.addEventListener("abort", () => delete document.body.dataset.hint);
  }

  async #showSolution(): Promise<void> {
    const { director, notice, practice, referee } = this.#kit;
    // Not the scene's signal, which a verdict that is still to come would abort.
    const { signal } = this.#laid;
    const steps = await referee.solution(this.#puzzle, signal);
    if (signal.aborted || director.mode !== this) return;
    if (!steps) return notice.stand(t("verdict.unknown"));
    practice.note(this.#puzzle, "shown");
    this.#line = this.#line.seek(0);
    this.#marks = {};
    director.enter(new Solution(director, this.scene, steps, this.#closingWords()));
  }

  #moveOn(): void {
    const { director, practice } = this.#kit;
    if (this.#completesRun) {
      this.#before.run = RUN_LENGTH;
      openDialog("practice-done");
      return;
    }
    // A puzzle left on the table since it was solved on another day is not being passed over.
    if (this.#stage !== "solved") practice.note(this.#puzzle, "skipped");
    this.#lay(practice.next(this.#kind));
    this.#open();
    director.show();
  }
}
