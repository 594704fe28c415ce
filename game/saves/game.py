"""A match together with all that is needed to show it, whatever has become of the files it came from."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from game.board.board import Board
from game.board.squares import Square
from game.content.creatures.bestiary import Bestiary
from game.content.encounter import Encounter
from game.content.loading import copy_kinds
from game.content.maps.files import is_file, locate, same_file
from game.content.scenery import Scenery
from game.play.context import Seating
from game.play.match import Match
from game.rules.adventure import Adventure, BlankMap
from game.saves.expedition import ExpeditionRecord
from game.text import Phrase


@dataclass(frozen=True, eq=False)
class GameMap(BlankMap):
    """With its art, and where it came from."""

    scenery: Scenery
    starts: tuple[Square, ...] = ()
    file: Path = Path()
    """Its encounter, or the map itself if it has none. Only ever compared, never opened again."""
    map_file: Path = Path()

    @classmethod
    def of(cls, encounter: Encounter) -> GameMap:
        battlemap, file = encounter.map, encounter.file.resolve()
        map_file = next(iter(battlemap.files), file).resolve()
        return cls(
            encounter.name,
            encounter.rules,
            battlemap.board,
            battlemap.scenery,
            battlemap.starts,
            file,
            map_file,
        )


@dataclass
class Game:
    name: Phrase
    maps: list[GameMap]
    """The very list that the match's battles hold."""
    portraits: dict[str, bytes]
    """Those of the bestiary's kinds too, and the pictures of handouts."""
    match: Match
    bestiary: Bestiary
    """Its ruleset has the house rules that each new map starts from."""
    party_file: Path | None = None
    moved: dict[Path, Path] = field(default_factory=dict)
    """Where each folder of its files that has been moved is now."""
    party_records: dict[str, dict[str, Any]] = field(default_factory=dict)
    """Each hero as it was last written to the party's file. Undo leaves these alone, as it does the file."""
    expedition: ExpeditionRecord | None = None

    def __post_init__(self) -> None:
        for each in self.maps:
            self._share_bestiary(each)
        if self.expedition:
            self.keep_expedition(self.expedition)

    @property
    def here(self) -> GameMap:
        return self.maps[self.match.battle.adventure.here]

    @property
    def scenery(self) -> Scenery:
        return self.here.scenery

    @property
    def first_board(self) -> Board:
        """The board as the scenery shows it."""
        return self.here.board

    @property
    def is_adventure(self) -> bool:
        """Whether there is more to it than one map."""
        battle = self.match.battle
        return bool(battle.adventure.left) or any(way.to for way in battle.exits)

    @classmethod
    def begin(cls, encounter: Encounter, seed: int, seating: Seating, *, fog: bool | None = None) -> Game:
        maps = [GameMap.of(encounter)]
        match = Match(replace(encounter.empty_battle(), adventure=Adventure(maps)), seed, seating)
        match.play(encounter.deployment(encounter.viewpoint(seating.computer), fog=fog), by_person=False)
        party_file = encounter.party_file and encounter.party_file.resolve()
        return cls(encounter.name, maps, dict(encounter.portraits), match, encounter.bestiary, party_file)

    def keep_expedition(self, record: ExpeditionRecord) -> None:
        self.expedition, self.match.final_steps = record, record.final_steps

    def visited(self) -> list[int]:
        """The numbers of the maps. One whose only visit was undone is not among them."""
        adventure = self.match.battle.adventure
        return sorted([adventure.here, *adventure.left])

    def add_map(self, new: GameMap, encounter: Encounter) -> None:
        """The kinds and pictures of its encounter join the game's. Art that is already here is kept once."""
        known = {picture: picture for each in self.maps for picture in each.scenery.pictures}
        pictures = tuple(known.get(picture, picture) for picture in new.scenery.pictures)
        self.maps.append(replace(new, scenery=replace(new.scenery, pictures=pictures)))
        self._share_bestiary(new)
        copy_kinds(encounter.bestiary, self.bestiary)
        for name, picture in encounter.portraits.items():
            self.portraits.setdefault(name, picture)

    def is_file_of(self, number: int, file: Path) -> bool:
        known = self.maps[number]
        return any(same_file(self.locate(file), self.locate(own)) for own in (known.file, known.map_file))

    def locate(self, file: Path) -> Path:
        """Where a file that the save names is today: where it was, or else in a folder that has moved."""
        moved = (new / file.relative_to(old) for old, new in self.moved.items() if file.is_relative_to(old))
        places = [locate(str(place), Path()) for place in (file, *moved)]
        return next(filter(is_file, places), places[0])

    def found_at(self, missing: Path, found: Path) -> None:
        """Note that a file has turned up elsewhere, and so have those that lay around it."""
        old, new = missing, found.resolve()
        while old.name and old.name == new.name:
            old, new = old.parent, new.parent
        if old != new:
            self.moved[old] = new

    def _share_bestiary(self, place: GameMap) -> None:
        """Each map has a ruleset of its own, and summons look their kinds up through it."""
        place.rules.sheet_of_kind = self.bestiary.rules.sheet_of_kind
