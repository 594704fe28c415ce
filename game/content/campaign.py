"""Makes a GM's first folder: a Tiled project, our tileset, two linked maps, an encounter and a party."""

from pathlib import Path

from game.content.json_schema import SCHEMA_FILE, SCHEMA_LINE, schema_text
from game.content.problems import FileRefusedError, Problem
from game.folders import ASSETS
from game.text import say


def make_campaign(folder: Path) -> None:
    """Nothing that is already there is overwritten."""
    template = ASSETS / "campaign"
    files = {
        file.relative_to(template): SCHEMA_LINE.encode() * (file.suffix == ".yaml") + file.read_bytes()
        for file in template.rglob("*")
        if file.is_file()
    }
    files |= {
        Path("tiles", file.name): file.read_bytes() for file in (ASSETS / "tiles").glob("escarmouche.*")
    }
    files[Path(SCHEMA_FILE)] = schema_text().encode()
    if clashes := [folder / name for name in sorted(files) if (folder / name).exists()]:
        raise FileRefusedError(*(Problem(clash, say("file.exists")) for clash in clashes))
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)
