/** The dialog in which a board is pasted or typed. Nothing reaches the table until it is read. */
import { readBoard } from "../boards/reading.ts";
import type { Problem } from "../engine/types.ts";
import { byId, element, onClick, onSubmit } from "../lib/dom.ts";
import { config } from "../page/config.ts";
import { closeDialogs, isDialogOpen, openDialog, whenOpened } from "../page/dialogs.ts";
import { problemText, t } from "../page/text.ts";
import { draftOf } from "./draft.ts";
import { remark } from "./remarks.ts";
import type { Worksheet } from "./worksheet.ts";

/** Any other fault would be settled by a guess, such as which of two copies of a card to keep. */
const onlyLacksCards = (problems: Problem[]): boolean =>
  problems.some(({ code }) => code.startsWith("missing-card")) &&
  problems.every(({ code }) => code.startsWith("missing-card") || code === "pile-count");

export function startPasting(sheet: Worksheet): void {
  const box = byId<HTMLTextAreaElement>("solver-text");
  const otherGame = byId<HTMLButtonElement>("solver-other-game");

  const read = (): string | undefined => {
    const found = box.value.trim() ? readBoard(box.value, sheet.game) : { problems: [] };
    const problems = "problems" in found ? found.problems : [];
    const unfinished = "partial" in found && onlyLacksCards(problems) ? found.partial : undefined;
    const board = "board" in found ? found.board : unfinished;
    const fitting = config.games.find(({ name }) =>
      problems.some(({ details }) => details.game === name),
    );
    byId("solver-problems").replaceChildren(
      ...problems.map((one) => element("li", {}, problemText(one))),
    );
    byId("solver-layout").textContent = "layout" in found ? t(`read-as.${found.layout}`) : "";
    byId("solver-use").hidden = !board;
    byId("solver-use").textContent = t(problems.length ? "solver.use-part" : "solver.use");
    otherGame.hidden = !fitting;
    otherGame.value = fitting?.name ?? "";
    if (fitting) otherGame.textContent = t("solver.switch-to", { game: t(`game.${fitting.name}`) });
    return board;
  };

  const use = (): void => {
    const board = read();
    if (!board) return;
    sheet.edit(draftOf(board));
    closeDialogs();
    const layout = byId("solver-layout").textContent;
    if (layout) remark(layout);
  };

  const useIfWhole = (): void => {
    if (read() && !byId("solver-problems").childElementCount) use();
  };

  box.addEventListener("input", (event) => {
    sheet.keepText(box.value);
    if ((event as InputEvent).inputType === "insertFromPaste") useIfWhole();
    else read();
  });
  whenOpened("paste", () => {
    box.value = sheet.text;
    read();
    box.select();
  });
  onSubmit("solver-paste-form", use);
  onClick("solver-other-game", () => {
    sheet.edit(sheet.draft, otherGame.value);
    useIfWhole();
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || isDialogOpen() || sheet.isFollowing) return;
    event.preventDefault();
    sheet.keepText(text);
    openDialog("paste");
    useIfWhole();
  });
  // Only the first release leaves text with no draft.
  box.value = sheet.text;
  if (sheet.isUntouched) use();
}
