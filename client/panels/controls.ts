/** The buttons that change the game, and the address that names it. */
import { queryFor, readDealNumber } from "../game/links.ts";
import { closePanels } from "../shell/dialogs.ts";
import { actionButton, all, byId, type Choice, onAction, onClick, onSubmit } from "../shell/dom.ts";
import { problemText, t } from "../shell/text.ts";
import { focusTable } from "./notice.ts";
import type { Room } from "./room.ts";

const LANGUAGE_LINKS = all<HTMLAnchorElement>("[data-language]");

export const newGameChoice = (): Choice => ({
  label: t("common.new-game"),
  run: () => actionButton("new").click(),
});

function keepAddress({ play }: Room): void {
  const { origin, facts } = play.session;
  if (origin === "lesson") return;
  const query = origin === "link" ? queryFor(facts) : "";
  if (query !== location.search) history.replaceState(null, "", location.pathname + query);
  for (const link of LANGUAGE_LINKS) if (link.search !== query) link.search = query;
}

function startDealPanel({ play, launcher }: Room): void {
  const input = byId<HTMLInputElement>("deal-number");
  onClick("deal-new", () => {
    closePanels();
    actionButton("new").click();
  });
  onSubmit("deal-form", async () => {
    // People write long numbers with the separators of their country.
    const start = readDealNumber(input.value.replace(/[.,\s](?=\d{3}(\D|$))/g, ""));
    byId("deal-problem").textContent = Array.isArray(start) ? start.map(problemText).join(" ") : "";
    if (Array.isArray(start)) return;
    closePanels();
    play.open(await launcher.linked({ start }));
  });
}

export function startControls(room: Room): void {
  const { play, launcher, notice } = room;
  const offerUndo = (text: string): void =>
    notice.say(text, { choices: [{ label: t("table.take-back"), run: () => play.undo() }] });

  onAction("undo", () => play.undo());
  onAction("redo", () => play.redo());
  onAction("finish", () => play.finish());
  onAction("new", () => {
    const { startedAt, win } = play.session.facts;
    const wasInProgress = startedAt !== undefined && !win && play.session.origin !== "lesson";
    play.replaceWith(launcher.newDeal());
    if (wasInProgress) offerUndo(t("table.dealt"));
  });
  onAction("restart", () => {
    const { session } = play;
    // A win stands, so playing its deal again is another game.
    if (session.facts.win) play.replaceWith(launcher.again(session));
    else if (session.cursor) {
      play.restart();
      offerUndo(t("table.restarted"));
    }
  });

  play.changed.on(({ cause }) => {
    const { session, position, engine } = play;
    // Not `disabled`, which would drop the focus of someone undoing to the start.
    actionButton("undo").setAttribute("aria-disabled", String(!play.canUndo));
    actionButton("redo").setAttribute("aria-disabled", String(!session.nextMove));
    const finish = actionButton("finish");
    const hadFocus = finish === document.activeElement;
    finish.hidden = !engine.finish(position).length;
    if (hadFocus && finish.hidden) focusTable();
    // A link that carries moves stays as it is until its game is played on.
    if (cause !== "open" || session.facts.revision) keepAddress(room);
  });
  startDealPanel(room);
}
