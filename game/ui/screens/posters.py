"""The shipped battles as the title screen shows them. Their pictures are drawn once, then kept."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from weakref import ref
from zlib import crc32

import pygame

from game.ai.approach import unbarred
from game.board.areas import around
from game.board.paths import Reach, Walker
from game.board.terrain import Passage
from game.content.loading import Loading, load_encounter, shipped_battles
from game.content.yaml_file import read_yaml
from game.folders import home
from game.rules.battle import Battle
from game.rules.scouting import in_contact
from game.rules.systems import DEFAULT, ruleset_names
from game.rules.view import has_secrets
from game.text import Phrase, term
from game.ui.app import App
from game.ui.board.still import board_picture
from game.ui.board.view import Art

_DIFFICULTIES = (None, "easy", "fair", "hard", "deadly")


@dataclass
class Poster:
    file: Path
    name: Phrase
    description: Phrase
    rules: str
    difficulty: str | None
    picture: pygame.Surface | None = None


def posters(app: App, files: Sequence[Path] = ()) -> list[Poster]:
    """By ruleset, the easiest first. Missing pictures arrive from a thread."""
    found = []
    for file in files or shipped_battles():
        heading = Loading(file).heading(read_yaml(file))[0]
        poster = Poster(
            file,
            term(heading.name or file.stem),
            term(heading.description),
            heading.rules or DEFAULT,
            heading.difficulty,
        )
        with suppress(OSError, pygame.error):
            poster.picture = pygame.image.load(_kept_picture(file))
        found.append(poster)
    rulesets = ruleset_names()
    found.sort(key=lambda poster: (rulesets.index(poster.rules), _DIFFICULTIES.index(poster.difficulty)))
    app.in_background(partial(_paint, app, [ref(poster) for poster in found if poster.picture is None]))
    return found


def _paint(app: App, blank: list[ref[Poster]]) -> None:
    # Once their screen has gone so have they, and the battle chosen gets the processor to itself.
    for poster in filter(None, (weak() for weak in blank)):
        encounter = load_encounter(poster.file)
        battle = encounter.battle()
        if not in_contact(battle) or has_secrets(battle):  # Where the foes are is for players to find out.
            battle.creatures = {c.id: c for c in battle.present() if c.side == battle.party}
        if any(door.secret for door in battle.board.doors):
            battle.fog, battle.explored = True, _short_of_secret_doors(battle)
        art = Art(encounter.map.scenery, encounter.portraits, battle.board)
        poster.picture = board_picture(
            battle, art, app.gui.tell, for_players=True, withhold=True, longest=900
        )
        app.wake()
        with suppress(OSError, pygame.error):
            kept = _kept_picture(poster.file)
            kept.parent.mkdir(parents=True, exist_ok=True)
            pygame.image.save(poster.picture, draft := kept.with_suffix(".draft.jpg"))
            draft.replace(kept)


def _short_of_secret_doors(battle: Battle) -> bytes:
    board, start = unbarred(battle.board), battle.present()[-1].at
    open_to_all = Reach(board, Walker(start, passage=Passage.SIGHT), len(board.ground)).costs()
    known = {board.index(square) for at in open_to_all for square in around(board, at, 1)}
    return bytes(index in known for index in range(len(board.ground)))


def _kept_picture(file: Path) -> Path:
    version = crc32(b"".join(source.read_bytes() for source in sorted(file.parent.glob(f"{file.stem}.*"))))
    return home() / "posters" / f"{file.stem}-{version:08x}.jpg"
