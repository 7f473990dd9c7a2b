import { startPage } from "./every-page.ts";

startPage();
