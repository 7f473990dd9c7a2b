import { html, nothing, type TemplateResult } from "lit-html";
import { t, timeText } from "../../site/text.ts";
import type { Entry } from "./standings.ts";

const COLUMNS = ["rank", "nickname", "moves", "time"];

const row = ({ rank, nickname, moves, seconds, mine }: Entry): TemplateResult =>
  html`<tr aria-current=${mine ? "true" : nothing}><td>${rank}</td><td
    ><span class="nickname"><bdi>${nickname}</bdi></span></td><td
    data-unit=${t("leaderboard.unit", { count: moves })}>${moves}</td><td>${timeText(seconds * 1000)}</td></tr>`;

export function tableView(entries: Entry[]): TemplateResult {
  const helped = entries.filter(({ assisted }) => assisted);
  return html`<table id="leaderboard" class="ranking" ?hidden=${!entries.length}>
    <thead><tr>${COLUMNS.map((name) => html`<th scope="col">${t(`leaderboard.${name}`)}</th>`)}</tr></thead>
    <tbody id="leaderboard-rows">${entries.filter(({ assisted }) => !assisted).map(row)}</tbody>
    <tbody id="leaderboard-assisted" ?hidden=${!helped.length}>
      <tr><th scope="rowgroup" colspan="4">${t("leaderboard.assisted")}</th></tr>${helped.map(row)}
    </tbody>
  </table>`;
}
