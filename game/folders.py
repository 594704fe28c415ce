"""Where shipped content and the user's own files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent
# A wheel carries the content inside the package; a checkout has it beside the package.
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent
ASSETS = _ROOT / "assets"
MAPS = _ROOT / "maps"


def home() -> Path:
    """The folder of saves and settings."""
    return Path(os.environ.get("ESCARMOUCHE_HOME") or platformdirs.user_data_path("escarmouche", False))
