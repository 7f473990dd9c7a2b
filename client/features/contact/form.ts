/** The form for writing to the site's owner. */
import { byId, onClick, onSubmit, setAttribute, setText } from "../../lib/dom.ts";
import { randomId } from "../../lib/random.ts";
import { config } from "../../site/config.ts";
import { t } from "../../site/text.ts";
import { whenOpened } from "../../ui/dialogs.ts";
import { discard, isBlank, type Kept, refusedMessages, send, sendKept, settled } from "./outbox.ts";

const field = (): HTMLTextAreaElement => byId("contact-text");

function say(...sentences: string[]): void {
  setText("contact-result", sentences.join(" "));
  // On a small phone it is below the fold.
  if (sentences.length) byId("contact-result").scrollIntoView({ block: "nearest" });
}

function reason(error = ""): string {
  const key = `contact.error.${error}`;
  return t(key in config.sentences ? key : "contact.error.refused");
}

function hasText(): boolean {
  if (!isBlank(field().value)) return true;
  say(t("contact.blank"));
  field().focus();
  return false;
}

class ContactForm {
  readonly #replyTo = byId<HTMLInputElement>("contact-reply");
  readonly #attached: () => string;
  #isSending = false;
  /** The last message sent from here. Sent again unchanged, it keeps its id. */
  #last = { id: "", content: "" };
  /** A refused message that is on offer above the form. */
  #returned: Kept | undefined;
  /** Refused messages whose text is in the form. They stay stored until it is sent. */
  #correcting: Pick<Kept, "id" | "game">[] = [];

  constructor(attached: () => string) {
    this.#attached = attached;
    onSubmit("contact-form", () => this.#isSending || (hasText() && this.#send()));
    field().addEventListener("input", () => this.#isSending || say());
    whenOpened("contact", () => {
      if (!this.#isSending && !field().value) say();
      void this.#offerReturned();
    });
    onClick("contact-correct", () => this.#correct(this.#returned as Kept));
    onClick("contact-discard", async () => {
      field().focus();
      await discard((this.#returned as Kept).id);
      await this.#offerReturned();
    });
    settled.on(({ id, isSent }) => {
      if (this.#isSending) return;
      if (id === this.#last.id && !field().value) say(isSent ? t("contact.sent") : "");
      void this.#offerReturned();
    });
    addEventListener("online", sendKept);
    void sendKept();
  }

  #setSending(isSending: boolean): void {
    this.#isSending = isSending;
    setAttribute(byId("contact-send"), "aria-disabled", isSending);
  }

  async #send(): Promise<void> {
    const text = field().value;
    const corrected = this.#correcting;
    const game = this.#attached().replace(location.origin, "") || (corrected[0]?.game ?? "");
    const message = { text, reply_to: this.#replyTo.value, language: config.language, game };
    const content = JSON.stringify(message);
    if (content !== this.#last.content) this.#last = { id: randomId(), content };
    const { id } = this.#last;

    this.#setSending(true);
    say(t("contact.sending"));
    const { failure, isKept } = await send({ id, ...message });
    const isOnItsWay = !failure || (failure.temporary && isKept);
    if (isKept || isOnItsWay) {
      for (const old of corrected) if (old.id !== id) await discard(old.id);
      this.#correcting = this.#correcting.filter((one) => !corrected.includes(one));
    }
    this.#setSending(false);

    const isUntouched = field().value === text;
    if (isOnItsWay) {
      this.#last.content = "";
      if (isUntouched) field().value = "";
      const news = failure ? [reason(failure.error), t("contact.kept")] : [t("contact.sent")];
      say(...news, ...(field().value ? [t("contact.rest-unsent")] : []));
    } else {
      say(reason(failure.error), ...(failure.temporary ? [t("contact.not-kept")] : []));
      if (isUntouched) this.#correcting.push({ id, game: "" });
      else if (!isKept) this.#putBack(text);
    }
    await this.#offerReturned();
  }

  /** Beside whatever has been typed since. */
  #putBack(text: string): void {
    const typed = field().value;
    if (!typed.includes(text)) field().value = `${text}\n\n${typed}`.trim();
  }

  #correct({ id, text, reply_to, game, refusal }: Kept): void {
    this.#correcting.push({ id, game: refusal === "bad-reply-to" ? game : "" });
    this.#putBack(text);
    this.#replyTo.value ||= reply_to;
    say(reason(refusal));
    field().focus();
    void this.#offerReturned();
  }

  async #offerReturned(): Promise<void> {
    const refused = await refusedMessages();
    this.#returned = refused.find(({ id }) => !this.#correcting.some((one) => one.id === id));
    byId("contact-returned").hidden = !this.#returned;
    setText("contact-returned-text", this.#returned?.text ?? "");
  }
}

export function startContact(currentGame?: () => string): void {
  const attached = (): string =>
    currentGame && byId<HTMLInputElement>("contact-attach").checked ? currentGame() : "";
  if (!config.isStatic) return void new ContactForm(attached);
  onSubmit("contact-form", () => {
    if (!hasText()) return;
    say();
    const body = encodeURIComponent(`${field().value}\n\n${attached()}`.trim());
    location.href = `mailto:${config.contact}?subject=Docena&body=${body}`;
  });
}
