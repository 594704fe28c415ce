"""Writes the current format's sample saves: those of format 1, played on, with a kind of the GM's own."""

import json
from pathlib import Path
from random import Random

from game.content.forms.reader import Reader
from game.content.forms.yaml_file import parse_yaml
from game.saves import packing
from game.saves.rows import FORMAT
from game.saves.save_file import SaveFile, read_game
from tests.playing import play_at_random
from tests.saves.test_formats import FOLDER, facts_of

if __name__ == "__main__":
    packing.MAPS = Path("maps")  # A save notes where the shipped maps are, which must not be committed.
    for source in sorted((FOLDER / "1").glob("*.escarmouche")):
        game, luck, path = read_game(source), Random(2), FOLDER / str(FORMAT) / source.name
        game.bestiary.add(Reader(path), parse_yaml(path, "bog hag: {hp: 31, hidden}"))
        for _ in range(10):
            play_at_random(game.match, luck)
        path.unlink(missing_ok=True)
        SaveFile.create(path, game).close()
        facts = json.dumps(facts_of(game.match), ensure_ascii=False)
        path.with_suffix(".json").write_text(facts + "\n", "utf-8")
