"""A puzzle's position: a drawing in which each letter is a creature, and the encounter that it makes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import yaml
from pydantic import TypeAdapter
from yaml.representer import SafeRepresenter

from game.board.board import Board
from game.board.squares import Square
from game.board.terrain import Terrain
from game.content.battlemap import BattleMap
from game.content.creatures.bestiary import Bestiary
from game.content.encounter import Encounter
from game.content.encounter_builder import EncounterBuilder
from game.content.forms.reader import Reader, overlay
from game.content.loading import read_ruleset
from game.content.objectives import read_objectives
from game.content.scenery import Scenery
from game.folders import ASSETS
from game.practice.puzzles.bounds import Bounds, Most
from game.rules.creature import HEROES

PUZZLES = ASSETS / "puzzles"
WALL, PIT, FURNITURE, ROUGH, FLOOR, FLAG = "#O=~.*"
_TERRAINS = {WALL: Terrain.WALL, PIT: Terrain.PIT, FURNITURE: Terrain.OBSTACLE}
Fields = dict[str, Any]


@dataclass(frozen=True)
class Position:
    rules: str
    drawing: str
    """Its rows, with spaces between, and without the wall around them. `roles.yaml` gives the letters."""
    order: tuple[str, ...]
    """The heroes in the order of their turns: each one's letter, then how many squares it may move."""

    @property
    def signs(self) -> dict[Square, str]:
        """With the wall around."""
        rows = self.drawing.split()
        rows = [edge := WALL * (len(rows[0]) + 2), *(WALL + row + WALL for row in rows), edge]
        return {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}

    @property
    def flag(self) -> Square | None:
        return next((at for at, sign in self.signs.items() if sign == FLAG), None)

    def board(self) -> Board:
        signs = self.signs
        right, bottom = max(signs)
        ground = bytes(_TERRAINS.get(sign, Terrain.FLOOR) for sign in signs.values())
        return Board(right + 1, bottom + 1, ground, bytes(1 + (sign == ROUGH) for sign in signs.values()))

    def turned(self, rng: Random) -> "Position":
        """Mirrored one way, both or neither. It is never put on end, since screens are wide."""
        across, down = rng.choice((1, -1)), rng.choice((1, -1))
        return replace(self, drawing=" ".join(row[::across] for row in self.drawing.split()[::down]))

    def varied(self, rng: Random) -> "Position":
        """With a creature, or whatever else is not wall, in the place of another, and perhaps a new order."""
        signs = list(self.drawing)
        inside = [index for index, sign in enumerate(signs) if sign not in (" ", WALL)]
        one = rng.choice([index for index in inside if signs[index] != FLOOR])
        other = rng.choice([index for index in inside if signs[index] != signs[one]])
        signs[one], signs[other] = signs[other], signs[one]
        return replace(self, drawing="".join(signs), order=tuple(rng.sample(self.order, len(self.order))))


@dataclass
class _Role:
    looks: Sequence[Mapping[str, str]]
    """Each a name, a portrait, and the name of its weapon if it has one."""
    most: Most = Most(0)  # noqa: RUF009
    weapon: Fields | None = None
    sheet: Fields = field(default_factory=dict)
    under: Mapping[str, Fields] = field(default_factory=dict)
    house_rules: Mapping[str, Fields] = field(default_factory=dict)
    """By ruleset, the options and tables of an encounter that it is in."""
    must_fall: bool = True


@dataclass
class _Ruleset:
    hero: Fields
    foe: Fields
    encounter: Fields = field(default_factory=dict)
    weapon: Fields = field(default_factory=dict)
    damage_field: str = "damage"
    melee_push: int = 0


class _Roles(NamedTuple):
    options: Fields
    rulesets: Mapping[str, _Ruleset]
    roles: Mapping[str, _Role]


class Casting:
    """Gives positions their creatures."""

    def __init__(self) -> None:
        self._data = TypeAdapter(_Roles).validate_python(
            yaml.safe_load((PUZZLES / "roles.yaml").read_bytes())
        )
        self._bestiaries: dict[str, Bestiary] = {}

    def fields(self, position: Position, rng: Random) -> Fields:
        """Those of its encounter file, but for the name and the map. `rng` picks looks and numbers."""
        signs, ruleset = position.signs, self._data.rulesets[position.rules]
        squares = {sign: at for at, sign in signs.items()}
        heroes = [
            self._creature(position, letter, squares[letter], rng, ()) | {"side": HEROES, "move": int(move)}
            for letter, move in map(tuple, position.order)
        ]
        foes: list[Fields] = []
        targets, rules = [], overlay({"options": self._data.options}, ruleset.encounter)
        for at, sign in signs.items():
            if sign.islower():
                foes.append(self._creature(position, sign, at, rng, [foe["name"] for foe in foes]))
                role = self._data.roles[sign]
                targets += [foes[-1]["name"]] * role.must_fall
                rules = overlay(rules, role.house_rules.get(position.rules, {}))
        goal = {"reach": list(position.flag)} if position.flag else {"fell": targets}
        return {
            "rules": position.rules,
            **rules,
            "objectives": goal | {"unhurt": [hero["name"] for hero in heroes], "within": 1},
            "creatures": heroes + foes,
        }

    def encounter(self, position: Position, fields: Fields) -> Encounter:
        """What loading its files will give, without the art."""
        reader, board = Reader(Path("puzzle.yaml")), position.board()
        pairs = reader.pairs(SafeRepresenter().represent_data(fields))
        if (key := repr([position.rules, fields["options"], fields.get("tables")])) not in self._bestiaries:
            self._bestiaries[key] = Bestiary(read_ruleset(reader, position.rules, pairs))
        bestiary = self._bestiaries[key]
        battlemap = BattleMap(board, Scenery.blank(board.width, board.height))
        builder = EncounterBuilder(bestiary, battlemap)
        builder.add_list(reader, pairs["creatures"])
        encounter = Encounter(reader.file, "", bestiary.rules, battlemap, bestiary, "", tuple(builder.placed))
        objectives = read_objectives(reader, pairs["objectives"], encounter)
        reader.refuse_if_errors()
        return replace(encounter, objectives=objectives)

    def weapon_damage(self, position: Position) -> tuple[int, ...]:
        """Of each hero in order; 0 with no weapon."""
        weapons = (self._data.roles[hero[0]].weapon for hero in position.order)
        return tuple(weapon["damage"] if weapon else 0 for weapon in weapons)

    def bounds(self, position: Position) -> Bounds:
        """The heroes are listed first, so their ids are their places in the order."""
        push, most = self._data.rulesets[position.rules].melee_push, []
        for role in (self._data.roles[hero[0]] for hero in position.order):
            in_melee = role.weapon and role.weapon.get("range") in (None, "reach")
            most.append(role.most._replace(push=max(role.most.push, push)) if in_melee else role.most)
        return Bounds(position.board(), dict(enumerate(most)), position.flag)

    def _creature(
        self, position: Position, sign: str, at: Square, rng: Random, names: Sequence[str]
    ) -> Fields:
        """With none of those names."""
        role, ruleset = self._data.roles[sign], self._data.rulesets[position.rules]
        sheet = overlay(ruleset.hero if sign.isupper() else ruleset.foe, role.sheet)
        sheet = overlay(sheet, role.under.get(position.rules, {}))
        look = dict(rng.choice([look for look in role.looks if look["name"] not in names]))
        if role.weapon:
            damage = {ruleset.damage_field: role.weapon["damage"]}
            weapon = {"name": look.pop("weapon"), "range": "melee", **role.weapon, **ruleset.weapon, **damage}
            sheet["attacks"] = [weapon]
        return {**look, "at": list(at), **_picked(sheet, rng)}


def _picked(written: Any, rng: Random) -> Any:
    """With each `{any: [...]}` replaced by one of its values."""
    if isinstance(written, list):
        return [_picked(each, rng) for each in written]
    if isinstance(written, dict):
        return (
            rng.choice(written["any"])
            if "any" in written
            else {k: _picked(v, rng) for k, v in written.items()}
        )
    return written
