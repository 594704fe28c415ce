"""Makes the battle on a road, as an ordinary encounter: the skirmish's ground and bands, with a mission."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from random import Random
from string import ascii_lowercase
from threading import Lock
from typing import Any

from yaml.representer import SafeRepresenter

from game.ai.matchups.ai_cache import AiCache
from game.ai.players.levels import DEFAULT_LEVEL
from game.board.paths import fits
from game.content.creatures.bestiary import Bestiary
from game.content.encounter_builder import EncounterBuilder
from game.content.forms.reader import Reader
from game.content.maps.painting.landscapes import LANDSCAPES, Landscape
from game.content.objectives import read_objectives
from game.folders import home
from game.practice.auto_battle import AutoBattle
from game.practice.expedition.tables import Leader, expedition_tables
from game.practice.skirmish.generator import TILESET_PATH, as_heroes, party_encounter, write_encounter
from game.practice.skirmish.ground import Ground, lay_out
from game.practice.skirmish.heroes import shipped_bestiary
from game.practice.skirmish.warbands import Warband
from game.practice.tally import Tally
from game.rules.battle import Battle
from game.rules.creature import FOES, HEROES, NEUTRAL
from game.rules.downtime.party import adventurers
from game.saves.expedition import ExpeditionRecord

_TRIAL_BATTLES = 12
_FIRST_GUESS = 0.6
"""The toll of a band as strong as the party, by Lanchester's law."""
_CORRECTIONS = 0.35, 1.6
"""Bounds on what trials do to the first guess. A few lucky ones must not call up an army."""
_DEFEAT = 0.4
"""What a lost trial adds to its toll, since an objective can fail with nobody hurt."""


def write_departure(record: ExpeditionRecord, rules: str) -> Path:
    """The map on which the party gathers. Raises OSError."""
    landscape, rng = LANDSCAPES["farm"], Random(record.seed)
    fields = {"name": "Expedition", "rules": rules, "options": {"fog": False}}
    tmx = lay_out(landscape, rng).tmx(landscape, rng, TILESET_PATH)
    return write_encounter(
        _file(record, rules, "departure"), fields | {"creatures": as_heroes(record.party)}, tmx
    )


class BattleWriter:
    """Under one ruleset. It keeps the odds that it works out, so that later battles come quicker."""

    def __init__(self, rules: str) -> None:
        self._rules, self._ai_cache, self._lock = rules, AiCache(), Lock()
        self._strengths: dict[tuple[int, int, int], float] = {}

    def write(self, record: ExpeditionRecord, stage: int, index: int, threat: float = 1) -> Path:
        """On any thread. Of all that happens in play, it heeds only `threat`, a factor on the foes.

        Raises OSError.
        """
        with self._lock:
            maker = _BattleMaker(record, stage, index, self._bestiary, self._ai_cache)
            if (key := (record.seed, stage, index)) not in self._strengths:
                self._strengths[key] = maker.strength_for_toll()
            fields = {
                "name": maker.road.place,
                "rules": self._rules,
                "options": {"fog": False},
                "objectives": maker.objectives,
                "creatures": [*as_heroes(record.party), *maker.entries(threat * self._strengths[key])],
            }
            return write_encounter(self.file(record, stage, index, threat), fields, maker.tmx())

    def file(self, record: ExpeditionRecord, stage: int, index: int, threat: float = 1) -> Path:
        name = f"{stage + 1}{ascii_lowercase[index]}" + f"-{round(100 * threat)}" * (threat != 1)
        return _file(record, self._rules, name)

    @cached_property
    def _bestiary(self) -> Bestiary:
        return shipped_bestiary(self._rules)


def damage_to_party(start: Battle, tally: Tally) -> int:
    """Over all the battles that were played from `start`."""
    return sum(tally.dealt[foe.id] for foe in start.present() if foe.side != start.heroes)


def _file(record: ExpeditionRecord, rules: str, name: str) -> Path:
    return home() / "expeditions" / f"{rules}-{record.seed:x}-{name}.yaml"


class _BattleMaker:
    def __init__(
        self, record: ExpeditionRecord, stage: int, index: int, bestiary: Bestiary, ai_cache: AiCache
    ) -> None:
        self.road = road = record.route[stage][index]
        self._mission = mission = expedition_tables().mission(road.mission)
        self._rng, self._ai_cache = Random(f"{record.seed}:{stage}:{index}"), ai_cache
        self._ground = ground = _ground_for(LANDSCAPES[road.landscape], mission.room, self._rng)
        self._setting = party_encounter(bestiary, record.party, ground)
        party, track = self._setting.battle(), [at for at in ground.road if fits(ground.board, at)]
        self._party_hp = sum(hero.sheet.hp for hero in adventurers(party))
        self._band = Warband(self._setting, road.faction, ground.camp, ai_cache, self._rng)
        self._guess = road.toll / _FIRST_GUESS * self._band.party_strength()
        leader = mission.leader or Leader(names=("",))
        self._band.draw_for(self._guess, mission.foes, self._rng, leader.kinds, leader.hp)
        self._leader = self._rng.choice(leader.names)
        meanings = {"leader": self._leader, "far end": list(track[-1])}
        self.objectives = {kind: meanings.get(str(v), v) for kind, v in mission.objectives.items()}
        self._bystanders: list[dict[str, Any]] = []
        if bystander := mission.bystander:
            at, hp = next(at for at in track if not party.living_on([at])), bystander.hp * self._party_hp
            self._bystanders.append({**dict(bystander), "side": NEUTRAL, "hp": round(hp), "at": list(at)})

    def tmx(self) -> str:
        return self._ground.tmx(LANDSCAPES[self.road.landscape], self._rng, TILESET_PATH)

    def entries(self, strength: float) -> list[Mapping[str, Any]]:
        """Of everyone but the party."""
        first, *others = (
            foe.entry for foe in self._band.at(self._band.tier_of(strength, self._mission.foes))
        )
        name = {"name": self._leader} if self._leader else {}
        return [{**name, **first}, *others, *self._bystanders]

    def strength_for_toll(self) -> float:
        """A band's toll grows much as its strength does, so every trial corrects the next."""
        guess = strength = self._guess
        strengths, tolls = guess, self.road.toll  # The first guess counts as one trial.
        levels = dict.fromkeys((HEROES, FOES), DEFAULT_LEVEL)
        for number in range(_TRIAL_BATTLES):
            start, tally = self._trial(strength), Tally()
            AutoBattle(start, levels, 0, self._ai_cache).play(number, tally)
            strengths += strength
            tolls += damage_to_party(start, tally) / self._party_hp + _DEFEAT * (not tally.wins[HEROES])
            strength = self.road.toll * strengths / tolls
            strength = min(max(strength, guess * _CORRECTIONS[0]), guess * _CORRECTIONS[1])
        return strength

    def _trial(self, strength: float) -> Battle:
        setting, mission, as_node = self._setting, self._mission, SafeRepresenter().represent_data
        first, *others = self._band.stand_ins(self._band.tier_of(strength, mission.foes))
        reader, builder = Reader(setting.file), EncounterBuilder(setting.bestiary, setting.map)
        builder.add_list(reader, as_node(self._bystanders))
        leader = replace(first, name=self._leader) if self._leader else first
        encounter = replace(setting, recruits=(*setting.recruits, leader, *others, *builder.placed))
        objectives = read_objectives(reader, as_node(self.objectives), encounter)
        reader.refuse_if_errors()
        return replace(encounter, objectives=objectives).battle()


def _ground_for(landscape: Landscape, room_name: str | None, rng: Random) -> Ground:
    """A room to be named lies in the foes' half, lest the party hold it before they can come."""
    while True:
        ground = lay_out(landscape, rng)
        if not room_name:
            return ground
        *others, eastmost = sorted(ground.board.rooms, key=lambda room: min(room.squares))
        if min(eastmost.squares)[0] >= ground.board.width // 2:
            rooms = (*others, replace(eastmost, name=room_name))
            return ground._replace(board=replace(ground.board, rooms=rooms))
