"""Where `templates/` and `static/` are. The wheel has its own copy of this module: see hatch_build.py."""

from pathlib import Path

ASSETS = Path(__file__).resolve().parents[2]
