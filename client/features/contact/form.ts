/** The form for writing to the site's owner. */
import { byId, onClick, onSubmit, setAttribute, setText } from "../../lib/dom.ts";
import { randomId } from "../../lib/random.ts";
import { config } from "../../site/config.ts";
import { t } from "../../site/text.ts";
import { whenOpened } from "../../ui/dialogs.ts";
import { discard, isBlank, type Kept, refusedMessages, send, sendKept, settled } from "./outbox.ts";

const field = (): HTMLTextAreaElement => byId("contact-text");

const replyField = (): HTMLInputElement => byId("contact-reply");

let currentGame: (() => string) | undefined;

const attached = (): string =>
  currentGame && byId<HTMLInputElement>("contact-attach").checked ? currentGame() : "";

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

let isBusy = false;
/** The last message sent from here. Sent again unchanged, it keeps its id. */
let last = { id: "", content: "" };
/** A refused message that is on offer above the form. */
let returned: Kept | undefined;
/** Refused messages whose text is in the form. They stay stored until it is sent. */
let correcting: Pick<Kept, "id" | "game">[] = [];

function startForm(): void {
  onSubmit("contact-form", () => isBusy || (hasText() && submit()));
  field().addEventListener("input", () => isBusy || say());
  whenOpened("contact", () => {
    if (!isBusy && !field().value) say();
    void offerReturned();
  });
  onClick("contact-correct", () => correct(returned as Kept));
  onClick("contact-discard", async () => {
    field().focus();
    await discard((returned as Kept).id);
    await offerReturned();
  });
  settled.on(({ id, isSent }) => {
    if (isBusy) return;
    if (id === last.id && !field().value) say(isSent ? t("contact.sent") : "");
    void offerReturned();
  });
  addEventListener("online", sendKept);
  void sendKept();
}

function setSending(isSending: boolean): void {
  isBusy = isSending;
  setAttribute(byId("contact-send"), "aria-disabled", isSending);
}

async function submit(): Promise<void> {
  const text = field().value;
  const corrected = correcting;
  const game = attached().replace(location.origin, "") || (corrected[0]?.game ?? "");
  const message = { text, reply_to: replyField().value, language: config.language, game };
  const content = JSON.stringify(message);
  if (content !== last.content) last = { id: randomId(), content };
  const { id } = last;

  setSending(true);
  say(t("contact.sending"));
  const { failure, isKept } = await send({ id, ...message });
  const isOnItsWay = !failure || (failure.temporary && isKept);
  if (isKept || isOnItsWay) {
    for (const old of corrected) if (old.id !== id) await discard(old.id);
    correcting = correcting.filter((one) => !corrected.includes(one));
  }
  setSending(false);

  const isUntouched = field().value === text;
  if (isOnItsWay) {
    last.content = "";
    if (isUntouched) field().value = "";
    const news = failure ? [reason(failure.error), t("contact.kept")] : [t("contact.sent")];
    say(...news, ...(field().value ? [t("contact.rest-unsent")] : []));
  } else {
    say(reason(failure.error), ...(failure.temporary ? [t("contact.not-kept")] : []));
    if (isUntouched) correcting.push({ id, game: "" });
    else if (!isKept) putBack(text);
  }
  await offerReturned();
}

/** Beside whatever has been typed since. */
function putBack(text: string): void {
  const typed = field().value;
  if (!typed.includes(text)) field().value = `${text}\n\n${typed}`.trim();
}

function correct({ id, text, reply_to, game, refusal }: Kept): void {
  correcting.push({ id, game: refusal === "bad-reply-to" ? game : "" });
  putBack(text);
  replyField().value ||= reply_to;
  say(reason(refusal));
  field().focus();
  void offerReturned();
}

async function offerReturned(): Promise<void> {
  const refused = await refusedMessages();
  returned = refused.find(({ id }) => !correcting.some((one) => one.id === id));
  byId("contact-returned").hidden = !returned;
  setText("contact-returned-text", returned?.text ?? "");
}

/** `linkToGame` gives the link that a message may attach. */
export function startContact(linkToGame?: () => string): void {
  currentGame = linkToGame;
  byId<HTMLButtonElement>("contact-send").disabled = false;
  if (config.isStatic) onSubmit("contact-form", sendByMail);
  else startForm();
}

function sendByMail(): void {
  if (!hasText()) return;
  say();
  const body = encodeURIComponent(`${field().value}\n\n${attached()}`.trim());
  location.href = `mailto:${config.contact}?subject=Docena&body=${body}`;
}
