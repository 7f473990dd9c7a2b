from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILT = ROOT / "src/docena/built"
PACKAGES = ROOT / "node_modules"
STAGING = ROOT / "build"  # Drawn by the builder, then picked up by the stylesheet.
ASSETS = BUILT / "assets"
PUZZLES = ROOT / "src/docena/analysis/puzzles"
