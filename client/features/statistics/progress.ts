/** The page of the statistics that tells whether the player is getting better. */

import { html, nothing, type TemplateResult } from "lit-html";
import { numberText, t } from "../../site/text.ts";
import type { SavedGame } from "../../store/saved-game.ts";
import { overPar } from "../par/wording.ts";
import { chartView, FEWEST_TO_CHART, stretchesOf } from "./chart.ts";
import { percent } from "./figures.ts";
import {
  type Change,
  countOf,
  type Ended,
  FEWEST_GAMES,
  type Improvement,
  improvementIn,
  mean,
  toPractise,
} from "./improvement.ts";
import { kindsIn, type Learning, levelView, mistakesView, practiceLink } from "./learning.ts";
import { endedAmong, endOf, outcomeOf } from "./statistics.ts";

/** A mistake that was made in none of so many games needs no more practice. */
const LATELY = 15;

/** Each mistake goes with the first game that ended after it. */
function endedOf(games: SavedGame[], { mistakes, searchedAfter }: Learning): Ended[] {
  const left = [...mistakes].reverse();
  return endedAmong(games).map((saved) => {
    const [{ win, par, grade }, at, isWon] = [saved, endOf(saved), outcomeOf(saved) === "won"];
    const kinds: string[] = [];
    while ((left.at(-1)?.at ?? Infinity) <= at) kinds.push(left.pop()?.kind as string);
    const over = isWon && win && par ? overPar(win, par) : undefined;
    return { at, grade, isWon, overPar: over, mistakes: at > searchedAfter ? kinds : undefined };
  });
}

function gainTexts({ wins, overPar: par, kinds }: Improvement): string[] {
  const whole = (value: number): number => Math.max(0, Math.round(value));
  const ofKind = ({ kind, before, after, count }: Change & { kind: string }): string =>
    t("progress.fewer-mistakes", {
      kind: t(`mistake.${kind}`),
      before: whole(before * count),
      after: whole(after * count),
    });
  return [
    wins && t("progress.more-wins", { before: percent(wins.before), after: percent(wins.after) }),
    par && t("progress.nearer-par", { count: whole(par.before), after: whole(par.after) }),
    ...kinds.map(ofKind),
  ].filter((text) => text !== undefined);
}

function verdictView(games: Ended[], { game }: Learning): TemplateResult {
  const improvement = improvementIn(games, kindsIn(game));
  const [{ alike, missing }, gains] = [improvement, gainTexts(improvement)];
  const verdict = missing ? "too-few" : gains.length ? "better" : "no-change";
  const texts = gains.length ? gains : [t(`progress.about.${verdict}`, { count: missing })];
  const grade = alike[0]?.grade;
  const which = grade
    ? t("progress.one-grade", { grade: t(`grade.${grade}`) })
    : t("progress.no-grade");
  return html`<section id="progress-verdict" class="remark" data-progress=${verdict}>
    <h3>${t(`progress.verdict.${verdict}`)}</h3>
    ${texts.map((text) => html`<p>${text}</p>`)}
    <p class="small" ?hidden=${alike.length === games.length}>${which}</p>
  </section>`;
}

function adviceView(games: Ended[], { game, mistakes }: Learning): TemplateResult | typeof nothing {
  const made = mistakes.map(({ kind }) => kind);
  const advice = toPractise(made, kindsIn(game));
  const lately = games.slice(-LATELY);
  const isCured =
    lately.length === LATELY &&
    lately.every((one) => one.mistakes?.includes(advice?.kind ?? "") === false);
  if (!advice || isCured) return nothing;
  return html`<section id="progress-advice" class="remark">
    <h3>${t("progress.to-practise")}</h3>
    <p>${t("progress.commonest", { ...advice, kind: t(`mistake.${advice.kind}`) })}</p>
    ${practiceLink(game, advice.kind, "primary")}
  </section>`;
}

const MEASURES = {
  wins: {
    figure: (games: Ended[]) => mean(games.map(({ isWon }) => Number(isWon))),
    label: percent,
    highest: 1,
  },
  "over-par": {
    figure: (games: Ended[]) => mean(games.flatMap((game) => game.overPar ?? [])),
    label: (value: number) => numberText(Math.round(value), { signDisplay: "exceptZero" }),
  },
};

function measureView(name: keyof typeof MEASURES, games: Ended[]): TemplateResult {
  const stretches = stretchesOf(games);
  const about = stretches[0]
    ? t(`progress.${name}.column`, { count: stretches[0].length })
    : t(`progress.${name}.too-few`, { count: FEWEST_TO_CHART - games.length });
  return html`<h3>${t(`progress.${name}.title`)}</h3>
    <p class="small">${about}</p>
    ${stretches[0] && chartView({ name, stretches, ...MEASURES[name] })}`;
}

/** All on one scale, so that the kinds can be compared. */
function mistakeCharts(games: Ended[], { game }: Learning): Parameters<typeof mistakesView>[1] {
  const stretches = stretchesOf(games.filter(({ mistakes }) => mistakes));
  if (!stretches[0]) return undefined;
  const timesOf = (kind: string) => (some: Ended[]) =>
    some.reduce((sum, { mistakes = [] }) => sum + countOf(mistakes, kind), 0);
  const highest = Math.max(1, ...kindsIn(game).flatMap((kind) => stretches.map(timesOf(kind))));
  return {
    about: t("progress.mistakes-column", { count: stretches[0].length }),
    of: (name) => chartView({ name, stretches, figure: timesOf(name), label: numberText, highest }),
  };
}

export function progressView(saves: SavedGame[], learning: Learning): TemplateResult {
  const games = endedOf(saves, learning);
  const withPar = games.filter((game) => game.overPar !== undefined);
  return html`${verdictView(games, learning)}
    ${measureView("wins", games)}${measureView("over-par", withPar)}
    ${adviceView(games, learning)}${levelView(learning)}
    ${mistakesView(learning, mistakeCharts(games, learning))}
    <details class="fold">
      <summary>${t("progress.how")}</summary>
      <p>${t("progress.rule", { count: FEWEST_GAMES })}</p>
      <p>${t("statistics.counting.par")}</p>
    </details>`;
}
