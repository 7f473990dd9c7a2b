/** What the player must hear as a puzzle is laid, where it is not simply the next of their level. */
import { director } from "../../director/director.ts";
import * as notice from "../../director/notice.ts";
import type { Mistake } from "../../engine/types.ts";
import { t } from "../../site/text.ts";
import type { Choice } from "../../ui/choices.ts";
import { openDialog } from "../../ui/dialogs.ts";
import { queryOf } from "./links.ts";
import type { Dealt, Practice } from "./practice.ts";
import { hasJustFallen, isSolved, type Try } from "./progress.ts";

function aboutPuzzle({ level }: Practice, dealt: Dealt, kind?: Mistake): string {
  if (dealt.isHelp) return t("practice.is-help");
  if (dealt.chosen === "repeat") {
    return kind
      ? t("practice.kind-used-up", { kind: t(`mistake.${kind}`) })
      : t("practice.used-up");
  }
  const other = dealt.puzzle.level ?? level;
  if (!dealt.chosen || other === level) return "";
  return t(kind ? "practice.other-level-of-kind" : "practice.other-level", { level, other });
}

/** A puzzle that is solved has told of the fall in its closing words. */
const aboutLevel = ({ tries, level }: Practice): string =>
  hasJustFallen(tries) && !isSolved(tries.at(-1) as Try) ? t("puzzle.level-down", { level }) : "";

function waysOn({ game }: Practice): Choice[] {
  return [
    { label: t("puzzle.every-kind"), run: () => location.assign(queryOf(game)), primary: true },
    { label: t("practice.other-kind"), run: () => openDialog("menu") },
  ];
}

export function startNews(practice: Practice, kind?: Mistake): void {
  let last: { dealt?: Dealt; text?: string } = {};
  director.follow(() => {
    const { dealt } = practice;
    if (!dealt || dealt === last.dealt) return;
    const about = aboutPuzzle(practice, dealt, kind);
    // What holds for puzzle after puzzle is said of the first.
    const isNews = dealt.isHelp || about !== last.text;
    last = { dealt, text: about };
    const text = [aboutLevel(practice), isNews && about].filter(Boolean).join(" ");
    const choices = kind && isNews && dealt.chosen === "repeat" ? waysOn(practice) : [];
    if (text) notice.pin(text, { choices });
  });
}
