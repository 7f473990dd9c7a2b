/** The review of a win: where the extra moves went, and the shorter way from there. */

import type { Handlers } from "../../director/commands.ts";
import type { Scene } from "../../director/mode.ts";
import type { Line } from "../../engine/line.ts";
import { joinMoves, splitMoves } from "../../engine/notation.ts";
import type { Move } from "../../engine/types.ts";
import { byId, setAttribute, setText } from "../../lib/dom.ts";
import { t } from "../../site/text.ts";
import { dealOf } from "../par/pars.ts";
import { standingText } from "../par/wording.ts";
import type { Link } from "../play/links.ts";
import { watch } from "../watch/watch.ts";
import { clearDetours, drawChoice, drawDetours } from "./detour-list.ts";
import { Detours } from "./detours.ts";
import type { Kit } from "./kit.ts";
import { Review } from "./review.ts";

export class WinReview extends Review {
  readonly #detours: Detours;
  /** To step through somebody else's win is to see the solution, so that waits to be asked for. */
  readonly #isSolution: boolean;
  #isSearching = true;
  #hasStepped = false;
  /** The shorter win from the step on the table, if the move played there was a detour. */
  #way: Move[] | undefined;
  #pointsAtPlayed = false;

  constructor(kit: Kit, line: Line, link?: Link, isSomebodyElses = false) {
    super(kit, line, link);
    this.#detours = new Detours(kit.engine, kit.coach, line.history, line.played);
    this.#isSolution = isSomebodyElses;
    if (!isSomebodyElses) this.step = 0;
  }

  /** At a detour, the shortcut's button takes the place of "Try again". */
  override get whyNoMoves(): string {
    return this.#way ? t("review.no-moves-at-detour") : super.whyNoMoves;
  }

  override get scene(): Scene {
    const played = this.#way && this.line.moves[this.step];
    const suggested = this.#pointsAtPlayed ? played : this.#way?.[0];
    return { ...super.scene, isKnownWinnable: true, suggested, mistake: played };
  }

  override get commands(): Handlers {
    const [line, way] = [this.line.seek(this.step), this.#way];
    const ending = t("review.shorter-over", { count: this.step + (way?.length ?? 0) });
    return {
      ...super.commands,
      "shorter-way": way && (() => watch(this.kit, line, way, ending)),
      "take-over": !line.position.isWon && (() => this.kit.director.run("play-from", { line })),
    };
  }

  override enter(until: AbortSignal): void {
    super.enter(until);
    until.addEventListener("abort", clearDetours);
    void this.#examine(until);
  }

  protected get isBeforeKeyMove(): boolean {
    return Boolean(this.#way);
  }

  protected override goTo(step: number, pointsAtPlayed = false): void {
    const { director } = this.kit;
    this.#hasStepped = true;
    this.#way = this.#detours.wayFrom(step);
    this.#pointsAtPlayed = pointsAtPlayed;
    if (this.#isSolution && step < this.line.cursor) director.run("note-solution");
    else if (this.#way) director.run("note-help");
    super.goTo(step);
  }

  protected override drawStep(): void {
    super.drawStep();
    const { position, nextMove: played } = this.line.seek(this.step);
    const better = this.#way?.[0];
    const pointAt = (move: Move): void => this.goTo(this.step, move === played);
    const pointed = this.#pointsAtPlayed ? played : better;
    drawChoice(position, played && better ? [played, better] : [], pointed, pointAt);
    this.#drawFindings();
  }

  /** Par may be ready before the search, during it or after it. Neither waits for the other. */
  async #examine(until: AbortSignal): Promise<void> {
    const detours = this.#detours;
    const search = async (): Promise<void> => {
      await detours.search(until, () => this.#drawFindings());
      if (!until.aborted) this.#showFindings();
    };
    const learning = this.kit.pars.find(dealOf(this.line), until).then((par) => {
      if (par) detours.learn(splitMoves(par.moves));
      if (!until.aborted) this.#drawFindings();
      return this.#isSearching;
    });
    if (this.#isSearching) await search();
    const wasInTime = await learning;
    if (!wasInTime && !until.aborted) await search();
  }

  #showFindings(): void {
    const [worst] = this.#detours.costliest;
    const way = this.#detours.wayFrom(this.step);
    this.#isSearching = false;
    if (worst && !this.#hasStepped && !this.#isSolution) this.goTo(worst.step);
    else if (this.#hasStepped && way?.length !== this.#way?.length) this.goTo(this.step);
    else this.#drawFindings();
  }

  #drawFindings(): void {
    const [detours, { cursor: count, played }] = [this.#detours, this.line];
    const par = this.kit.pars.known(dealOf(this.line));
    const standing = par && standingText({ moves: joinMoves(played) }, par);
    const won = standing ? t("review.won-par", { count, standing }) : t("review.won", { count });
    setText("review-text", `${won} ${this.#remark()}`);
    setAttribute(byId("review-detours"), "aria-busy", this.#isSearching);
    byId("review-marks").style.setProperty("--swept", this.share(detours.sweptTo));
    drawDetours(
      detours,
      this.step,
      (step) => this.share(step),
      (step) => this.goTo(step),
    );
  }

  #remark(): string {
    const { position } = this.line.seek(this.step);
    if (this.#way) {
      const blanks = {
        before: this.step + this.#way.length,
        after: this.#detours.total(this.step + 1),
      };
      return t(position.faceDown.size ? "review.cost-seeing" : "review.cost-told", blanks);
    }
    if (this.#isSearching) return t("review.seeking");
    return t(this.#detours.costliest.length ? "review.detours" : "review.no-detours");
  }
}
