"""The small forms behind the GM's menus."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from game.fuzzy_match import fold
from game.play.log import side_name
from game.rules import gm
from game.rules.actions.action import Setting
from game.rules.creature import NEUTRAL, Creature
from game.rules.dice import Dice
from game.rules.effects.conditions import bleeds
from game.rules.effects.types import (
    Clock,
    Condition,
    StatModifier,
)
from game.rules.errors import FieldError
from game.rules.movement.budget import GM_MODIFIER
from game.session.session import Session
from game.text import Phrase, say
from game.ui.battle.display import BattleDisplay
from game.ui.dialogs.input import InputDialog, TextField
from game.ui.dialogs.seating import seating_from, seating_rows, sides_to_list

Values = Mapping[str, Any]


class GmForms:
    def __init__(self, display: BattleDisplay, session: Session) -> None:
        self._display, self._session = display, session

    def change_hit_points(self, creature: Creature) -> None:
        def accept(values: Values) -> None:
            typed = values["hp"].replace("−", "-")
            dice = Dice.parse(typed)
            if dice.sides:
                raise FieldError(say("gm.form.hp.hint"))
            self._session.try_play(
                gm.SetHitPoints(creature.id, dice.bonus + (creature.hp if typed[0] in "+-" else 0))
            )

        secret = self._display.withholds(creature)
        name = say("field.hp") if secret else say("card.hp", hp=creature.hp, most=creature.sheet.hp)
        self._ask(creature.name, [TextField("hp", name, hint=say("gm.form.hp.hint"))], accept)

    def change_budget(self, creature: Creature) -> None:
        row = Setting("move", say("gm.form.budget"), creature.counters.get(GM_MODIFIER, 0), low=-30, high=30)
        self._ask(
            creature.name,
            [row],
            lambda values: self._session.try_play(gm.SetBudget(creature.id, values["move"])),
        )

    def change_side(self, creature: Creature) -> None:
        sides = tuple((side, side_name(side)) for side in (*self._display.battle.sides(), NEUTRAL))

        def accept(values: Values) -> None:
            known = (
                side
                for side, name in sides
                if fold(values["new"]) in (fold(side), fold(self._display.app.gui.translate(name)))
            )
            self._session.try_play(gm.SetSide(creature.id, next(known, values["new"]) or values["side"]))

        known_side = Setting("side", say("field.side"), creature.side, sides)
        self._ask(creature.name, [TextField("new", say("gm.form.new_side")), known_side], accept)

    def add_condition(self, creature: Creature) -> None:
        rows = [
            TextField("name", say("field.name"), hint=say("gm.form.condition.hint")),
            *self._condition_rows(),
        ]
        self._ask(
            creature.name,
            rows,
            lambda values: self._session.try_play(gm.AddCondition(creature.id, self._condition(values))),
        )

    def _condition_rows(self) -> list[Setting | TextField]:
        return [
            Setting("turns", say("gm.form.turns"), 1, high=99),
            *(
                TextField(f"stat:{stat}", say(f"stat.{stat}"), hint="+0")
                for stat in self._display.battle.rules.tables.stats
            ),
            TextField("bleed", say("gm.form.bleed"), hint="1d4"),
            Setting("idle", say("card.idle")),
        ]

    def _condition(self, values: Values) -> Condition:
        modifiers = []
        for stat in self._display.battle.rules.tables.stats:
            if typed := values[f"stat:{stat}"].rstrip("% "):
                if not re.fullmatch(r"[-+−]? ?[0-9]{1,3}", typed):
                    raise FieldError(
                        say(
                            "form.wrong_type",
                            field=say(f"stat.{stat}"),
                            value=typed,
                            expected=say("form.type.number"),
                        )
                    )
                modifiers.append(StatModifier(stat, Dice.parse(typed).bonus))
        bleed = _dice(values["bleed"], say("gm.form.bleed"))
        only_bonuses = bool(modifiers) and all(each.value >= 0 for each in modifiers)
        boon = only_bonuses and not values["idle"] and not bleed
        name, icon = values["name"] or say("gm.condition"), "star-four-points" if boon else "alert-circle"
        clock, idle = Clock(values["turns"]) if values["turns"] else None, bool(values["idle"])
        # One replaces another of the same name. With no name, only what they do tells them apart.
        key = f"gm:{values['name'] or (*map(tuple, modifiers), str(bleed), idle)}"
        condition = Condition(key, name, icon, clock, tuple(modifiers), idle=idle, boon=boon)
        if not bleed:
            return condition
        # Healing ends a bleeding that has no duration, but puts out no fire.
        return replace(bleeds(condition, bleed), tags=()) if clock else bleeds(condition, bleed)

    def _ask(
        self, title: Phrase, rows: list[Setting | TextField], accept: Callable[[Values], object]
    ) -> None:
        self._display.app.open(InputDialog(self._display.app, title, rows, accept))


def change_seating(display: BattleDisplay, session: Session) -> None:
    seating = session.match.seating
    sides = list(dict.fromkeys([*session.match.battle.sides(), *seating.computer, *seating.real_dice]))
    unchanged = {row.key: row.default for row in seating_rows(sides, seating)}

    def accept(values: Values) -> None:
        session.seat(replace(seating_from(sides, {**unchanged, **values}), gm_view=seating.gm_view))

    rows = seating_rows(sides_to_list(sides, display.battle), seating)
    display.app.open(InputDialog(display.app, say("menu.seating"), list(rows), accept))


def _dice(typed: str, field: Phrase) -> Dice | None:
    """Damage that could never be more than 0 would do nothing, so it is refused."""
    if not typed:
        return None
    dice = Dice.parse(typed)
    if dice.total(tuple(max(1, sides) for sides in dice.sides)) <= 0:
        raise FieldError(say("gm.form.never_positive", field=field, value=typed))
    return dice
