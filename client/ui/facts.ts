import { element } from "../lib/dom.ts";

/** A line of small facts about a game, which wraps between them and not inside one. */
export const facts = (texts: string[]): HTMLElement =>
  element(
    "small",
    { class: "facts" },
    ...texts.flatMap((text) => [" ", element("span", {}, text)]),
  );
