// Written into the head of every page, for what the first paint needs to know.
import { applyLooks, storedSettings } from "../store/stored-settings.ts";

applyLooks(storedSettings());

const { classList } = document.documentElement;
classList.add("unscrolled");
addEventListener("scroll", () => classList.toggle("unscrolled", scrollY === 0));
