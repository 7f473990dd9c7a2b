/** What the page opens with, and the first thing that it says. */
import type { Engine } from "../engine/engine.ts";
import type { Game } from "../engine/types.ts";
import type { DailyTable } from "../game/daily.ts";
import type { Launcher } from "../game/launcher.ts";
import { readLink } from "../game/links.ts";
import type { Session } from "../game/session.ts";
import { actionButton } from "../shell/dom.ts";
import { problemText, t } from "../shell/text.ts";
import { foundDamage } from "../store/library.ts";
import type { Room } from "./room.ts";
import { offerTutorial } from "./tutorial.ts";

export interface Arrival {
  session: Session;
  /** Call once the session is on the table. */
  greet: (room: Room) => void;
}

const MOST_PROBLEMS = 3;

export async function arrive(
  engine: Engine,
  game: Game,
  launcher: Launcher,
  daily: DailyTable,
): Promise<Arrival> {
  const warnings: string[] = [];
  foundDamage.on(() => warnings.push(t("save.damaged")));
  const query = new URLSearchParams(location.search);
  const read = readLink(query, engine, game, daily);
  const link = Array.isArray(read) ? null : read;
  if (Array.isArray(read))
    warnings.push(t("table.bad-link"), ...read.slice(0, MOST_PROBLEMS).map(problemText));
  const inProgress = await launcher.inProgress();
  const linked = link && (await launcher.linked(link));
  const isOwn = linked?.facts.id === inProgress?.facts.id;
  const session = (isOwn ? inProgress : linked) ?? inProgress ?? launcher.newDeal();

  const greet = (room: Room): void => {
    const { notice, play } = room;
    const isWaiting =
      inProgress && inProgress !== session && inProgress.cursor && !inProgress.facts.win;
    if (warnings.length) notice.say([...new Set(warnings)].join(" "), { outlastsMoves: true });
    else if (link?.moves) actionButton("review").click();
    else if (link && query.has("watch")) actionButton("watch").click();
    else if (isWaiting) {
      const resume = async (): Promise<void> =>
        play.open((await launcher.inProgress()) ?? inProgress);
      notice.say(t("table.game-waits"), {
        choices: [{ label: t("table.back-to-it"), run: resume }],
      });
    } else if (!link && !session.cursor) offerTutorial(room);
  };
  return { session, greet };
}
