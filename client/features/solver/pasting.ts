/** The dialog in which a board is pasted or typed. Nothing reaches the table until it is read. */

import { html, render, type TemplateResult } from "lit-html";
import type { Refused } from "../../boards/checking.ts";
import { type Reading, readBoard } from "../../boards/reading.ts";
import type { Problem } from "../../engine/types.ts";
import { byId, onSubmit } from "../../lib/dom.ts";
import { problemText, t } from "../../site/text.ts";
import { choiceButton } from "../../ui/choices.ts";
import { closeDialogs, isDialogOpen, openDialog, whenOpened } from "../../ui/dialogs.ts";
import { draftOf } from "./draft.ts";
import { instruction, remark } from "./remarks.ts";
import * as sheet from "./worksheet.ts";

const NOTHING: Refused = { problems: [] };

const gamesNamedIn = (problems: Problem[]): string[] =>
  problems.flatMap(({ details }) => (details.games ?? details.game)?.toString().split(", ") ?? []);

const howItWasRead = ({ layout, unused }: Reading): string =>
  t(`read-as.${layout}`) + (unused ? ` ${t("solver.unused", { text: unused })}` : "");

export function startPasting(): void {
  const box = byId<HTMLTextAreaElement>("solver-text");
  let isPending = false;

  const switchButton = (game: string): TemplateResult =>
    choiceButton({
      label: t("solver.switch-to", { game: t(`game.${game}`) }),
      run: () => {
        sheet.chooseGame(game);
        useIfWhole();
      },
    });

  const read = (): string | undefined => {
    const found = box.value.trim() ? readBoard(box.value, sheet.game, true) : NOTHING;
    const problems = "problems" in found ? found.problems : [];
    const board = "board" in found ? found.board : found.partial;
    const items = problems.map((one) => html`<li>${problemText(one)}</li>`);
    render(items, byId("solver-problems"));
    byId("solver-layout").textContent = "layout" in found ? howItWasRead(found) : "";
    byId("solver-use").hidden = !board;
    byId("solver-use").textContent = t(problems.length ? "solver.use-part" : "solver.use");
    render(gamesNamedIn(problems).map(switchButton), byId("solver-games"));
    return board;
  };

  const use = (): void => {
    const board = read();
    if (!board) return;
    sheet.edit(draftOf(board));
    isPending = false;
    closeDialogs();
    const layout = byId("solver-layout").textContent;
    remark(layout || instruction(sheet.draft, sheet.game));
  };

  const useIfWhole = (): void => {
    if (read() && !byId("solver-problems").childElementCount) use();
  };

  box.addEventListener("input", (event) => {
    isPending = true;
    sheet.keepText(box.value);
    if ((event as InputEvent).inputType === "insertFromPaste") {
      useIfWhole();
      // The browser scrolls to the caret, which on a low screen hides the problems.
      requestAnimationFrame(() => byId("solver-reading").scrollIntoView({ block: "nearest" }));
    } else read();
  });
  whenOpened("paste", () => {
    box.value = sheet.text;
    read();
    box.select();
  });
  onSubmit("solver-paste-form", use);
  byId("paste").addEventListener("close", () => {
    // Or the verdict on the earlier board would pass for this text's.
    if (isPending && box.value.trim()) remark(t("solver.not-used"));
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || isDialogOpen() || sheet.isFollowing) return;
    event.preventDefault();
    isPending = true;
    sheet.keepText(text);
    openDialog("paste");
    useIfWhole();
  });
}
