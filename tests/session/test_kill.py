"""The app is killed while it changes map. `python -m tests.session.test_kill 100` is the long form."""

import os
import subprocess
import sys
import time
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.rules import gm
from game.rules.movement.travel import party_elsewhere, party_on
from game.saves.database import journal_of
from game.saves.save_file import SaveFile
from game.session.session import Session
from tests.adventures import begin, creature, named, send, write_inn, write_map
from tests.content.maps.map_folder import noise
from tests.scenes import ENGLISH, ROOT
from tests.session.test_session import Host


def test_killed_during_a_change_of_map_it_loses_nothing(tmp_path):
    maps, _ = kill_and_reopen(tmp_path, kills=3, luck=Random(1))
    assert maps > 3


def kill_and_reopen(folder, kills, luck):
    """Returns how many maps were visited, and how many kills fell in the middle of a write."""
    session, torn = begin(write_inn(folder)), 0
    session.autosave.release()
    for _ in range(kills):
        command = [
            sys.executable,
            "-c",
            f"import {__spec__.name} as t; t.wander()",
            str(session.autosave.path),
        ]
        with subprocess.Popen([*command, str(folder)], stdout=subprocess.PIPE, cwd=ROOT) as player:
            shown = [player.stdout.readline() for _ in range(luck.randint(2, 3))]
            time.sleep(luck.uniform(0, 0.05))
            player.kill()
            shown += player.stdout.read().splitlines()
        torn += journal_of(session.autosave.path).exists()
        save, game = SaveFile.open(session.autosave.path)
        save.close()
        battle = game.match.battle
        assert game.match.done >= int(shown[-1])
        assert [ENGLISH(c.name) for c in party_on(battle, "heroes")] == ["Aldric", "Pipo"]
        assert not party_elsewhere(battle) and game.visited() == list(range(len(game.maps)))
        goblins = [c for number, left in battle.adventure.left.items() if number for c in left.present()]
        assert [goblin.hp for goblin in goblins] == [1] * (
            len(battle.adventure.left) - bool(battle.adventure.here)
        )
    return len(game.maps), torn


def wander():
    """To a new map with art of its own, and back, for ever. It prints each step once it could be shown."""
    save, game = SaveFile.open(Path(sys.argv[1]))
    session, folder = Session(game, Host(), save), Path(sys.argv[2])
    for number in count(len(game.maps)):
        if game.match.battle.adventure.here:
            session.play(gm.SetHitPoints(named(session, "Goblin").id, 1))
            send(session, folder / "inn.yaml")
        file = write_map(folder, f"cave{number}", "SS#g", g=creature("goblin"))
        noise(folder / "sheet.png", 48, 48, number)
        print(game.match.done, flush=True)
        send(session, file)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        os.environ["ESCARMOUCHE_HOME"] = scratch
        maps, torn = kill_and_reopen(Path(scratch), int(sys.argv[1]), Random(2))
    print(f"Nothing lost in {sys.argv[1]} kills over {maps} maps; {torn} fell in the middle of a write.")
