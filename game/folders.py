"""Where shipped content and the user's own files are, and how to overwrite one of those safely."""

import ctypes
import os
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase

import platformdirs

_PACKAGE = Path(__file__).parent
# A wheel carries the content inside the package; a checkout has it beside the package.
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent
ASSETS = _ROOT / "assets"
MAPS = _ROOT / "maps"
_PAUSES_S = (0.01, 0.02, 0.04, 0.08, 0.15)


def home() -> Path:
    """The folder of saves and settings."""
    return Path(os.environ.get("ESCARMOUCHE_HOME") or platformdirs.user_data_path("escarmouche", False))


def drives() -> list[Path]:
    """Windows's letters, or else the root and what is plugged in. None is opened: it may be slow to wake."""
    if sys.platform == "win32":
        in_use = ctypes.windll.kernel32.GetLogicalDrives()
        return [Path(f"{letter}:/") for bit, letter in enumerate(ascii_uppercase) if in_use >> bit & 1]
    found, user = [Path("/")], Path.home().name
    for mounts in (Path("/Volumes"), Path("/media", user), Path("/run/media", user)):
        with suppress(OSError):
            found += sorted(mounts.iterdir())
    return found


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
        replace_file(temporary, path)
    finally:
        temporary.unlink(missing_ok=True)


def replace_file(new: Path, old: Path) -> None:
    """Windows refuses while a program has either file open, as a virus scanner does with any fresh one."""
    for pause in _PAUSES_S if sys.platform == "win32" else ():
        try:
            new.replace(old)
            return
        except PermissionError:
            time.sleep(pause)
    new.replace(old)
