/** Tells the other tabs which game or record has changed. Every release posts just its id. */
import { Signal } from "../lib/signal.ts";

export const changedElsewhere = new Signal<string>();

const channel = new BroadcastChannel("docena");
channel.onmessage = ({ data }) => changedElsewhere.send(data);

export const tellOtherTabs = (id: string): void => channel.postMessage(id);
