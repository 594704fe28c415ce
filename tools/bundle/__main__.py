"""Builds Escarmouche for people who have no Python, for the system that this runs on.

Run `python -m tools.bundle`, with the `bundle` extra. The folder in `dist/SYSTEM` may be zipped or moved.
"""

import platform
import re
import shutil
import sys
from pathlib import Path

import pygame
import PyInstaller.__main__

from game.folders import ASSETS

CHECKOUT = Path(__file__).parents[2]
SYSTEM = {"Darwin": "macos"}.get(platform.system(), platform.system().lower())


def draw_icon(file: Path) -> None:
    """PyInstaller turns it into the system's own kind of icon."""
    file.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(pygame.image.load_sized_svg(ASSETS / "emblem.svg", (512, 512)), file)


def copy_manual(folder: Path) -> None:
    """It has the credits and the Open Game License, which must go wherever the bestiary does."""
    shutil.copytree(CHECKOUT / "docs", folder / "docs")
    for page in ("README.md", "CHANGELOG.md"):
        shutil.copyfile(CHECKOUT / page, folder / page)


def write_launcher(program: Path, icon: Path) -> None:
    """A Linux program has no icon of its own. A desktop entry gives it one, but only by a full path."""
    picture = shutil.copyfile(icon, program.with_suffix(".png"))
    # An argument is escaped once for its quotes, and once more as a value of the file.
    quoted = re.sub(r'["`$\\]', r"\\\g<0>", str(program)).replace("\\", "\\\\").replace("%", "%%")
    fields = {"Type": "Application", "Name": program.name, "Exec": f'"{quoted}" %f', "Icon": picture}
    lines = [f"{key}={value}\n" for key, value in (fields | {"Categories": "Game;RolePlaying;"}).items()]
    launcher = program.with_suffix(".desktop")
    launcher.write_text("".join(["[Desktop Entry]\n", *lines]), "utf-8")
    launcher.chmod(0o755)


def main() -> None:
    work, output = CHECKOUT / "build" / SYSTEM, CHECKOUT / "dist" / SYSTEM
    draw_icon(icon := work / "icon.png")
    recipe = Path(__file__).with_name("escarmouche.spec")
    options = ["--noconfirm", "--log-level=ERROR", f"--workpath={work}", f"--distpath={output}"]
    PyInstaller.__main__.run([*options, str(recipe), "--", str(icon)])
    folder = output / "Escarmouche"
    if sys.platform == "darwin":  # The application has its own copy of all that the folder holds.
        shutil.rmtree(folder)
        folder.mkdir()
        (output / "Escarmouche.app").rename(folder / "Escarmouche.app")
    elif sys.platform == "linux":
        write_launcher(folder / "Escarmouche", icon)
    elif (runtime := folder / "_internal" / "ucrtbase.dll").exists():
        # Wine's own C runtime lacks what numpy needs, and gives way only to one beside the program.
        shutil.copy(runtime, folder)
    copy_manual(folder)
    print(folder)


if __name__ == "__main__":
    main()
