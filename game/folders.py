"""Where shipped content and the user's own files are, and how to overwrite one of those safely."""

import os
import shutil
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


def is_shipped(path: Path) -> bool:
    """It came with the app, and so is never written to."""
    return any(path.resolve().is_relative_to(folder.resolve()) for folder in (MAPS, ASSETS))


def write_atomically(path: Path, data: bytes) -> None:
    """A crash or a full disk leaves the old file."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            path.open("r+b").close()  # Raises for a read-only file, which `replace` would overwrite.
            shutil.copymode(path, temporary)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
