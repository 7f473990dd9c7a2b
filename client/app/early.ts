// Written into the head of every page, so that the first paint has the player's colours.
import { applyLooks, storedSettings } from "../store/stored-settings.ts";

applyLooks(storedSettings());
