import { byId, onSubmit } from "../lib/dom.ts";
import { randomId } from "../lib/random.ts";
import { config } from "../page/config.ts";
import { t } from "../page/text.ts";
import { send, sendKept } from "../store/outbox.ts";

const RETRY_MS = 120_000;

export function startContact(currentGame?: () => string): void {
  const text = byId<HTMLTextAreaElement>("contact-text");
  const attached = (): string =>
    currentGame && byId<HTMLInputElement>("contact-attach").checked ? currentGame() : "";

  if (config.isStatic) {
    onSubmit("contact-form", () => {
      const body = encodeURIComponent(`${text.value}\n\n${attached()}`.trim());
      location.href = `mailto:${config.contact}?subject=Docena&body=${body}`;
    });
    return;
  }

  const replyTo = byId<HTMLInputElement>("contact-reply");
  const result = byId("contact-result");
  let id = randomId();

  onSubmit("contact-form", async () => {
    const game = attached().replace(location.origin, "");
    const { language } = config;
    const delivery = await send({ id, text: text.value, reply_to: replyTo.value, language, game });
    result.textContent = t(`contact.${delivery}`);
    if (delivery !== "sent" && delivery !== "kept") return;
    text.value = "";
    id = randomId();
  });

  const retry = async (): Promise<void> => {
    const refused = await sendKept();
    if (!refused || text.value) return;
    [id, text.value, replyTo.value] = [refused.id, refused.text, refused.reply_to];
    result.textContent = t("contact.refused");
  };
  addEventListener("online", retry);
  setInterval(retry, RETRY_MS);
  void retry();
}
