"""Runs the builder whenever pip or uv builds a wheel, so users need no compiler or Node."""

from __future__ import annotations

import os
import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildAssets(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install is built by dev.py, which knows when the sources have changed.
        if version != "editable":
            # The previews are drawn with the package's own rules and sentences.
            path = os.pathsep.join(filter(None, ["src", os.environ.get("PYTHONPATH")]))
            environment = {**os.environ, "PYTHONPATH": path}
            command = [sys.executable, "-m", "builder"]
            subprocess.run(command, cwd=self.root, env=environment, check=True)
