// Drives the director with two toy modes, and prints what happened in order.
import { Director } from "../../client/director/director.ts";

const log = [];
const director = new Director();
const mode = (name, commands) => ({
  name,
  commands,
  scene: { subject: { cursor: 0, movesTo: () => [] } },
  enter: (until) => until.addEventListener("abort", () => log.push(`${name} ends`)),
});
const step = (name) => () => {
  director.show("jump");
  log.push(name);
};

director.start(mode("playing", { undo: step("undo"), redo: step("redo") }), {
  pause: () => director.enter(mode("paused", director.passOn("redo"))),
});
let hasAnswered = false;
director.changed.on(() => {
  log.push("first hears");
  if (!hasAnswered) director.run("redo");
  hasAnswered = true;
});
director.changed.on(() => log.push("second hears"));

const happenings = {};
for (const [name, command] of Object.entries({
  answered: "undo",
  entered: "pause",
  refused: "undo",
  passed: "redo",
})) {
  director.run(command);
  happenings[name] = log.splice(0);
}
console.log(JSON.stringify(happenings));
