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
    game: "client/pages/game.ts",
    solver: "client/pages/solver.ts",
    puzzles: "client/pages/puzzles.ts",
    page: "client/pages/plain.ts",
    entrance: "client/pages/entrance.ts",
    worker: "client/coach/worker.ts",
    style: "client/pages/style.css",
    "puzzles-style": "client/features/puzzles/puzzles.css",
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
    early: "client/pages/early.ts",
    "service-worker": "client/features/offline/service-worker.ts",
  },
  outdir: built,
});
