// Bundles the client. Usage: node bundle.mjs BUILT_FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { BROWSERS, unsupportedIn } from "./browsers.mjs";

const built = process.argv[2];
const common = {
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["es2022", ...Object.entries(BROWSERS).map(([name, version]) => name + version)],
  logLevel: "warning",
};
const hashed = {
  ...common,
  outdir: `${built}/assets`,
  entryNames: "[name].[hash]",
  chunkNames: "[name].[hash]",
  assetNames: "[name].[hash]",
  loader: { ".png": "file", ".svg": "file", ".woff2": "file" },
  metafile: true,
};

// Each page is bundled by itself: a few large files compress better than many shared ones.
const PAGES = {
  game: "game",
  solver: "solver",
  puzzles: "puzzles",
  page: "plain",
  entrance: "entrance",
};
const imports = {};
for (const [name, file] of Object.entries(PAGES)) {
  const entryPoint = `client/pages/${file}.ts`;
  const options = {
    entryPoints: { [name]: entryPoint },
    format: "esm",
    splitting: name === "game",
  };
  const { outputs } = (await build({ ...hashed, ...options })).metafile;
  imports[name] = Object.values(outputs)
    .find((output) => output.entryPoint === entryPoint)
    .imports.filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => basename(path));
}
writeFileSync(`${built}/imports.json`, JSON.stringify(imports));

const { metafile } = await build({
  ...hashed,
  entryPoints: {
    worker: "client/coach/worker.ts",
    style: "client/pages/style.css",
    "solver-style": "client/features/solver/solver.css",
    "puzzles-style": "client/features/puzzles/puzzles.css",
  },
});
for (const file of Object.keys(metafile.outputs).filter((name) => name.endsWith(".css"))) {
  const faults = unsupportedIn(readFileSync(file, "utf8"));
  if (faults.length) throw new Error(`${file} is too new for browsers.mjs:\n${faults.join("\n")}`);
}

// Python writes these two into what it serves, so their names carry no hash.
await build({
  ...common,
  entryPoints: {
    early: "client/pages/early.ts",
    "service-worker": "client/features/offline/service-worker.ts",
  },
  outdir: built,
});
