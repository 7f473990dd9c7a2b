// Has Python write a real page, and games that it has solved, for the tests to read.
import { execFileSync } from "node:child_process";

export default function setup() {
  execFileSync(process.env.DOCENA_PYTHON ?? "python", ["-m", "tests.client.page_examples"]);
}
