import { startContact } from "../features/contact/form.ts";
import { startPage } from "./every-page.ts";

startPage();
startContact();
