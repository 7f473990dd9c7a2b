import { compileFrom } from "../engine/engine.ts";

/** engine.wasm, which is fetched and compiled once for all of a page's Workers. */
export class SearchModule {
  /** Starts the download. Until then questions wait, so that it never delays the table. */
  readonly load: () => void;
  readonly #address: string;
  readonly #wanted: Promise<void>;
  #compiling: Promise<WebAssembly.Module | undefined> | undefined;

  constructor(address: string) {
    let want = (): void => undefined;
    this.#address = address;
    this.#wanted = new Promise((resolve) => {
      want = resolve;
    });
    // In a task of its own, after the one that lays the table.
    this.load = () => void setTimeout(want);
    void this.compiled();
  }

  /** Nothing if it cannot be had. The next call then tries again. */
  compiled(): Promise<WebAssembly.Module | undefined> {
    this.#compiling ??= this.#wanted
      .then(() => compileFrom(this.#address))
      .catch(() => {
        this.#compiling = undefined;
        return undefined;
      });
    return this.#compiling;
  }
}
