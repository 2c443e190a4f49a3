"""Puts `templates/` and `static/` inside the `campaign` package, so that a wheel installs nothing else."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

INSTALLED_PATHS = """from pathlib import Path

ASSETS = Path(__file__).resolve().parents[1]
"""


class AssetsHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = TemporaryDirectory()
        if version == "editable":  # It runs from the checkout, where the paths are right as they stand.
            return
        paths = Path(self.scratch.name) / "paths.py"
        paths.write_text(INSTALLED_PATHS)
        build_data["force_include"] |= {
            str(paths): "campaign/config/paths.py",
            "templates": "campaign/templates",
            "static": "campaign/static",
        }

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
