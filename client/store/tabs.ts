/** Tells the other tabs which game has changed. Every release posts just the id. */
import { randomId } from "../lib/random.ts";
import { Signal } from "../lib/signal.ts";

export const THIS_TAB = randomId();
export const changedElsewhere = new Signal<string>();

const channel = new BroadcastChannel("docena");
channel.onmessage = ({ data }) => changedElsewhere.send(data);

export const tellOtherTabs = (id: string): void => channel.postMessage(id);
