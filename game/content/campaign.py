"""Makes a GM's first folder: a Tiled project, our tileset, a map, a party and an encounter."""

import shutil
from pathlib import Path

from game.content.problems import FileRefusedError, Problem
from game.folders import ASSETS
from game.text import say


def make_campaign(folder: Path) -> None:
    """Nothing that is already there is overwritten."""
    files = {
        file.relative_to(ASSETS / "campaign"): file
        for file in (ASSETS / "campaign").rglob("*")
        if file.is_file()
    }
    files.update({Path("tiles", file.name): file for file in (ASSETS / "tiles").glob("escarmouche.*")})
    if clashes := [folder / name for name in sorted(files) if (folder / name).exists()]:
        raise FileRefusedError(*(Problem(clash, say("file.exists")) for clash in clashes))
    for name, source in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / name)
