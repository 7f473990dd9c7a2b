"""Runs the builder whenever pip or uv builds a wheel, so users need no compiler or Node."""

from __future__ import annotations

import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildAssets(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install is built by dev.py, which knows when the sources have changed.
        if version != "editable":
            subprocess.run([sys.executable, "-m", "builder"], cwd=self.root, check=True)
