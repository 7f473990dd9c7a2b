// Says things as a page would. Takes `{config, browsers, hasWeekInfo}` as JSON on stdin.
import { readFileSync } from "node:fs";

const { config, browsers, hasWeekInfo } = JSON.parse(readFileSync(0, "utf8"));
globalThis.document = { getElementById: () => ({ textContent: JSON.stringify(config) }) };
if (!hasWeekInfo) {
  delete Intl.Locale.prototype.getWeekInfo;
  delete Intl.Locale.prototype.weekInfo;
}
const answers = [];
for (const languages of browsers) {
  Object.defineProperty(navigator, "languages", { value: languages, configurable: true });
  const text = await import(`../../client/site/text.ts?${answers.length}`);
  answers.push({
    date: text.dateText(new Date(2027, 0, 31), { day: "numeric", month: "long" }),
    number: text.numberText(12345.5),
    weekday: text.firstWeekday(),
    contracted: text.t("why.tie.trapped-under", { by: text.theCard("KS"), card: "a el" }),
  });
}
console.log(JSON.stringify(answers));
