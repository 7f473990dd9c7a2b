from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILT = ROOT / "src/docena/built"
PACKAGES = ROOT / "node_modules"
