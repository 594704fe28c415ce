"""The rulebook's sheet: four stats, armour, a shield and weapons."""

from typing import Annotated, cast

from pydantic import Field

from game.rules.aimed import Aimed
from game.rules.creature import Creature
from game.rules.forms import Form, Roll, Score
from game.rules.sheet import Sheet


class Stats(Form):
    strength: Score = Field(50, alias="for")
    con: Score = 50
    hab: Score = 50
    per: Score = 50


class WeaponEntry(Aimed):
    damage: Roll


class RulebookSheet(Sheet):
    hp: Annotated[int, Field(ge=1, le=9999)] = 14
    armour: Score = 0
    shield: Score = 0
    stats: Stats = Field(default_factory=Stats)
    attacks: tuple[WeaponEntry, ...] = ()


def sheet_of(creature: Creature) -> RulebookSheet:
    return cast(RulebookSheet, creature.sheet)
