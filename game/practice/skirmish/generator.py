"""A skirmish from start to finish: the request, the search for its foes, and its files."""

from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import yaml
from yaml.representer import SafeRepresenter

from game.ai.matchups.ai_cache import AiCache
from game.ai.players.levels import DEFAULT_LEVEL
from game.catalogue import Catalogue
from game.content.battlemap import BattleMap
from game.content.creatures.bestiary import Bestiary
from game.content.encounter import Encounter
from game.content.encounter_builder import EncounterBuilder
from game.content.forms.reader import Reader
from game.content.forms.yaml_file import read_yaml
from game.content.maps.painting.landscapes import LANDSCAPES
from game.content.maps.painting.tileset import TILES, TILESET, install_tileset
from game.content.problems import FileRefusedError, Problem
from game.content.scenery import Scenery
from game.folders import home, write_atomically
from game.practice.auto_battle import AutoBattle
from game.practice.skirmish.balancing import Trial, difficulty_of, trials
from game.practice.skirmish.ground import Ground, lay_out
from game.practice.skirmish.heroes import shipped_bestiary
from game.practice.skirmish.warbands import Foe, Tier, Warband, factions_in
from game.practice.tally import Tally
from game.practice.worker_pool import WorkerPool
from game.rules.creature import HEROES
from game.text import say

MOST_HEROES = 12
TILESET_PATH = f"{TILES.name}/{TILESET.name}"
"""From the folder of a generated map."""
Party = Path | tuple[Mapping[str, Any], ...]
"""A party file, or its entries."""


class SkirmishRequest(NamedTuple):
    rules: str
    party: Party
    difficulty: str
    landscape: str
    seed: int


class Skirmish(NamedTuple):
    """As it stands: the foes change until the search ends."""

    request: SkirmishRequest
    tmx: str
    foes: Sequence[Foe]
    trial: Trial
    played: int
    """Battles, over all the bands tried."""


class _Worker:
    """Makes the map and the tiers of foes, which depend on the request alone, and plays trial battles."""

    def __init__(self, request: SkirmishRequest) -> None:
        self._rng, self._landscape = Random(request.seed), LANDSCAPES[request.landscape]
        self._ai_cache = AiCache()
        self._seed, self._ground = request.seed, lay_out(self._landscape, self._rng)
        self._encounter = party_encounter(shipped_bestiary(request.rules), request.party, self._ground)
        faction = self._rng.choice(factions_in(request.landscape))
        self._band = Warband(self._encounter, faction, self._ground.camp, self._ai_cache, self._rng)

    def draft(self, tileset: str) -> tuple[str, list[Tier]]:
        return self._ground.tmx(self._landscape, self._rng, tileset), self._band.all_tiers()

    def foes(self, tier: Tier) -> list[Foe]:
        return self._band.at(tier)

    def party_wins(self, battle: tuple[Tier, int]) -> bool:
        (tier, number), encounter, tally = battle, self._encounter, Tally()
        foes = (foe.recruit for foe in self.foes(tier))
        start = replace(encounter, recruits=(*encounter.recruits, *foes)).battle()
        levels = dict.fromkeys(start.sides(), DEFAULT_LEVEL)
        AutoBattle(start, levels, self._seed, self._ai_cache).play(number, tally)
        return bool(tally.wins[HEROES])


def make_skirmish(request: SkirmishRequest, jobs: int = 0) -> Generator[Skirmish, None, None]:
    """The last is the one to keep, and is the same for any number of jobs. Raises FileRefusedError."""
    with WorkerPool(partial(_Worker, request), jobs) as pool:
        (tmx, tiers), played = pool.ask(_Worker.draft, TILESET_PATH), 0

        def party_wins(index: int, battles: int) -> Iterator[bool]:
            nonlocal played
            played += battles
            return pool.map(_Worker.party_wins, [(tiers[index], played - n) for n in range(battles)])

        for _ in range(2):
            for trial in trials(len(tiers), request.difficulty, party_wins):
                yield Skirmish(request, tmx, pool.ask(_Worker.foes, tiers[trial.tier]), trial, played)
            if trial.settles(request.difficulty, len(tiers)):
                return
            # One foe more can tip a small battle right past the chances wanted; hit points go by degrees.
            tiers = tiers[trial.tier].neighbours()


def write_skirmish(skirmish: Skirmish, translate: Catalogue) -> Path:
    """Under a name that no other has. Raises OSError."""
    request, folder, chances = skirmish.request, home() / "skirmishes", skirmish.trial.rate
    stems = (f"{datetime.now():%Y-%m-%d}-{request.landscape}-{number}" for number in count(1))
    stem = next(stem for stem in stems if not any(folder.glob(f"{stem}.*")))
    figures = {name: translate.percent(chance) for name, chance in chances._asdict().items()}
    fields: dict[str, Any] = {
        "name": translate(say(f"skirmish.name.{request.landscape}")),
        "description": translate(say("skirmish.description", battles=skirmish.trial.battles, **figures)),
        "difficulty": difficulty_of(chances.share),
        "rules": request.rules,
        "options": {"fog": False},
    }
    foes = [foe.entry for foe in skirmish.foes]
    if isinstance(request.party, Path):
        fields |= {"party": request.party.resolve().as_posix(), "creatures": foes}
    else:
        fields["creatures"] = [*as_heroes(request.party), *foes]
    return write_encounter(folder / f"{stem}.yaml", fields, skirmish.tmx)


def as_heroes(party: Iterable[Mapping[str, Any]]) -> list[dict[str, Any]]:
    """A party's entries, for an encounter's own list."""
    return [{**hero, "side": HEROES} for hero in party]


def write_encounter(file: Path, fields: Mapping[str, Any], tmx: str) -> Path:
    """With its map, in a folder that has the tileset too. Raises OSError."""
    install_tileset(file.parent)
    write_atomically(battlemap := file.with_suffix(".tmx"), tmx.encode())
    written = {"map": battlemap.name, **fields}
    text = yaml.safe_dump(written, allow_unicode=True, sort_keys=False, default_flow_style=None)
    write_atomically(file, text.encode())
    return file


def party_encounter(bestiary: Bestiary, heroes: Party, ground: Ground) -> Encounter:
    """The party alone on the map, placed just as loading the files will place it."""
    if isinstance(heroes, Path):
        file, party = heroes, read_yaml(heroes)
    else:
        file, party = Path("skirmish.yaml"), SafeRepresenter().represent_data(heroes)
    reader, board = Reader(file), ground.board
    battlemap = BattleMap(board, Scenery.blank(board.width, board.height), starts=ground.starts)
    builder = EncounterBuilder(bestiary, battlemap)
    builder.add_party(reader, party)
    builder.place_heroes()
    reader.refuse_if_errors()
    encounter = Encounter(file, "", bestiary.rules, battlemap, bestiary, recruits=tuple(builder.placed))
    if encounter.sides() != [HEROES] or not 0 < len(encounter.battle().fighters()) <= MOST_HEROES:
        raise FileRefusedError(Problem(file, say("skirmish.bad_party", limit=MOST_HEROES)))
    if any(square in ground.camp for hero in encounter.battle().present() for square in hero.squares):
        raise FileRefusedError(Problem(file, say("skirmish.placed_party")))
    return encounter
