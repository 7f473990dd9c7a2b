import { t } from "../page/text.ts";
import type { Kit } from "./kit.ts";

/**
 * Asks for a better move from the position on the table, and judges what is played. Any move that
 * keeps the win is accepted, not only the solver's.
 */
export function askForBetterMove({ director, coach, verdicts, notice }: Kit): void {
  const { cursor, position: from } = director.shown;
  const over = new AbortController();
  const invite = (): void => notice.stand(t("review.your-turn"));

  const judge = async (): Promise<void> => {
    const { position } = director.shown;
    const verdict = await verdicts.ask((signal) => coach.verdict(position, signal));
    if (verdict === "lost") {
      const choices = [verdicts.rewindTo(cursor, t("review.again"))];
      notice.stand(t("review.also-loses"), { choices });
      return;
    }
    over.abort();
    if (verdict) notice.say(t(verdict === "winnable" ? "review.well-done" : "verdict.unknown"));
  };

  const { mode } = director;
  director.changed.on(({ cause }) => {
    const { history, position } = director.shown;
    if (director.mode !== mode || history[cursor]?.key !== from.key) over.abort();
    else if (position.key === from.key) invite();
    else if (cause === "move") void judge();
  }, over.signal);
  invite();
}
