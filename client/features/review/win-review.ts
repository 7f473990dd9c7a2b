/** The review of a win: where the extra moves went, and the shorter way from there. */

import type { TemplateResult } from "lit-html";
import { coach, explainer } from "../../coach/page-coach.ts";
import type { Handlers } from "../../director/commands.ts";
import { director } from "../../director/director.ts";
import type { MoveList, Scene } from "../../director/mode.ts";
import { countMoves, joinMoves, splitMoves } from "../../engine/notation.ts";
import type { Move } from "../../engine/types.ts";
import { t } from "../../site/text.ts";
import { dealOf } from "../../store/saved-game.ts";
import * as pars from "../par/pars.ts";
import { standingText } from "../par/wording.ts";
import { watch } from "../watch/watch.ts";
import { type Detour, Detours } from "./detours.ts";
import { Review, type Reviewed } from "./review.ts";
import { winView } from "./win-view.ts";

export class WinReview extends Review {
  readonly #detours: Detours;
  #isSearching = true;
  #hasStepped = false;
  /** The shorter win from the step on the table, if the move played there was a detour. */
  #way: Move[] | undefined;
  #pointsAtPlayed = false;

  constructor(reviewed: Reviewed) {
    super(reviewed);
    const { line, isOwn } = reviewed;
    this.#detours = new Detours(coach, line.history, line.played);
    // Somebody else's win is a solution, so it waits at its end to be asked for.
    if (isOwn) this.step = 0;
  }

  /** At a detour, the shortcut's button takes the place of "Try again". */
  override get whyNoMoves(): string {
    return this.#way ? t("review.no-moves-at-detour") : super.whyNoMoves;
  }

  override get scene(): Scene {
    const marks = { suggested: this.#pointed, mistake: this.#choice[0] };
    return { ...super.scene, isKnownWinnable: true, marks };
  }

  override get commands(): Handlers {
    const [line, way] = [this.line.seek(this.step), this.#way];
    const ending = t("review.shorter-over", { count: this.step + (way?.length ?? 0) });
    return {
      ...super.commands,
      "shorter-way": way && (() => watch(line, way, ending)),
      "take-over": !line.position.isWon && (() => director.run("play-from", { line })),
    };
  }

  enter(until: AbortSignal): void {
    void this.#examine(until);
    if (this.line.opening.game.draw && !this.judgement) void this.#judge(until);
  }

  protected view(): TemplateResult {
    const { cursor: count, played } = this.line;
    const par = pars.known(dealOf(this.line));
    const standing = par && standingText({ moves: joinMoves(played) }, par);
    const won = standing ? t("review.won-par", { count, standing }) : t("review.won", { count });
    const shortest = this.#detours.total(0);
    // The detours add up to the moves over par, unless there is none or the search has beaten it.
    const isToPar = this.#isSearching || shortest === (par ? countMoves(par.moves) : count);
    const possible = !isToPar && shortest < count && t("detour.possible", { count: shortest });
    const win = {
      text: [won, possible, this.#remark()].filter(Boolean).join(" "),
      detours: this.#detours,
      isSearching: this.#isSearching,
      position: this.line.seek(this.step).position,
      moves: this.#choice,
      pointed: this.#pointed,
      pointAt: (move: Move) => this.goTo(this.step, move === played[this.step]),
    };
    return winView(win, this.timeline(Boolean(this.#way)));
  }

  protected findingsInList(): Pick<MoveList, "notes"> {
    const noteOf = ({ step, cost }: Detour) => ({
      number: step + 1,
      step,
      label: t("detour.extra", { count: cost }),
    });
    return { notes: this.#detours.all.map(noteOf) };
  }

  protected override goTo(step: number, pointsAtPlayed = false): void {
    this.#hasStepped = true;
    this.#way = this.#detours.wayFrom(step);
    this.#pointsAtPlayed = pointsAtPlayed;
    if (this.#way) this.noteHelp();
    super.goTo(step);
  }

  /** At a detour, the move that was played and the better one. */
  get #choice(): Move[] {
    return this.#way ? [this.line.moves[this.step] as Move, this.#way[0] as Move] : [];
  }

  get #pointed(): Move | undefined {
    return this.#choice[this.#pointsAtPlayed ? 0 : 1];
  }

  async #judge(until: AbortSignal): Promise<void> {
    this.judgement = await explainer.judge(this.line.opening, this.line.played, until);
    if (!until.aborted) director.refresh();
  }

  /** Par may be ready before the search, during it or after it. Neither waits for the other. */
  async #examine(until: AbortSignal): Promise<void> {
    const detours = this.#detours;
    const search = async (): Promise<void> => {
      await detours.search(until, () => director.refresh());
      if (!until.aborted) this.#showFindings();
    };
    const learning = pars.find(dealOf(this.line), until).then((par) => {
      if (par) detours.learn(splitMoves(par.moves));
      if (!until.aborted) director.refresh();
      return this.#isSearching;
    });
    if (this.#isSearching) await search();
    const wasInTime = await learning;
    if (!wasInTime && !until.aborted) await search();
  }

  #showFindings(): void {
    const [first] = this.#detours.all;
    const way = this.#detours.wayFrom(this.step);
    this.#isSearching = false;
    if (first && !this.#hasStepped && this.isOwn) this.goTo(first.step);
    else if (this.#hasStepped && way?.length !== this.#way?.length) this.goTo(this.step);
    else director.refresh();
  }

  #remark(): string {
    const { all } = this.#detours;
    const here = this.#way && all.find(({ step }) => step === this.step);
    const extraBy = (step: number): number => this.#detours.total(step) - this.#detours.total(0);
    const total = extraBy(this.line.cursor);
    if (here) {
      const { faceDown } = this.line.seek(this.step).position;
      const sentences = [
        t("detour.cost", { count: here.cost }),
        all.length > 1 && t("detour.so-far", { count: extraBy(this.step + 1), total }),
        faceDown.size > 0 && t("detour.unseen"),
      ];
      return sentences.filter(Boolean).join(" ");
    }
    if (this.#isSearching) return t("review.seeking");
    const moves = t("common.moves", { count: total });
    return all.length ? t("detour.found", { count: all.length, moves }) : t("review.no-detours");
  }
}
