// Bundles the client. Usage: node bundle.mjs BUILT_FOLDER
import { build } from "esbuild";

const built = process.argv[2];
const common = {
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["es2022", "safari15.4", "chrome105", "firefox121"],
  logLevel: "warning",
};

await build({
  ...common,
  entryPoints: {
    game: "client/app/game-page.ts",
    solver: "client/app/solver-page.ts",
    puzzles: "client/app/puzzles-page.ts",
    page: "client/app/plain-page.ts",
    entrance: "client/app/entrance.ts",
    worker: "client/coach/worker.ts",
    style: "client/styles/index.css",
    "puzzles-style": "client/styles/puzzles.css",
  },
  outdir: `${built}/assets`,
  entryNames: "[name].[hash]",
  assetNames: "[name].[hash]",
  loader: { ".svg": "file", ".woff2": "file" },
});

// Python writes these two into what it serves, so their names carry no hash.
await build({
  ...common,
  entryPoints: {
    early: "client/app/early.ts",
    "service-worker": "client/offline/service-worker.ts",
  },
  outdir: built,
});
