"""The small forms behind the GM's menus."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import Any

from game.board.areas import Burst, squares_covered
from game.board.squares import Square
from game.fuzzy_match import fold
from game.play.log import side_name
from game.rules import gm
from game.rules.actions.action import Setting
from game.rules.area_notation import BOARD_AREAS
from game.rules.creature import NEUTRAL, Creature
from game.rules.dice import Dice
from game.rules.effects.conditions import bleeds
from game.rules.effects.types import (
    Clock,
    Condition,
    ConditionEffect,
    DamageEffect,
    Effect,
    HealEffect,
    StatModifier,
)
from game.rules.errors import FieldError
from game.rules.movement.budget import GM_MODIFIER
from game.session.session import Session
from game.text import Phrase, say
from game.ui.battle.display import BattleDisplay
from game.ui.battle.tools.gm_tools import BrushTool, SquarePicker
from game.ui.battle.tools.tool import Tool
from game.ui.dialogs.input import InputDialog, TextField
from game.ui.dialogs.seating import seating_from, seating_rows, sides_to_list

Values = Mapping[str, Any]


def _choices(prefix: str, *keys: str) -> tuple[tuple[str, Phrase], ...]:
    return tuple((key, say(f"{prefix}.{key}")) for key in keys)


class GmForms:
    def __init__(self, display: BattleDisplay, session: Session, pick_tool: Callable[[Tool], object]) -> None:
        self._display, self._session, self._pick_tool = display, session, pick_tool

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

    def free_action(self) -> None:
        rows: list[Setting | TextField] = [
            TextField("name", say("field.name"), hint=say("gm.form.stunt.hint")),
            TextField("dice", say("gm.form.dice"), hint="2d6+3"),
            Setting(
                "effect",
                say("gm.form.effect"),
                "damage",
                _choices("gm.form.effect", "damage", "healing", "nothing"),
            ),
            Setting(
                "area",
                say("field.area"),
                "square",
                _choices("gm.form.area", "square", "burst", "explosion", "squares", "none"),
            ),
            Setting("lasting", say("gm.form.lasting")),
        ]
        if actor := self._session.actor(self._display.battle) or self._display.battle.active:
            rows.append(Setting("theirs", say("gm.form.theirs", who=actor.who), 1))

        def accept(values: Values) -> None:
            dice = _dice(values["dice"], say("gm.form.dice"), values["effect"] != "nothing")
            aimed = values["area"] != "none"
            if not dice and not (values["lasting"] and aimed):
                raise FieldError(say("gm.form.stunt.empty"))
            effects: tuple[Effect, ...] = ()
            if dice and values["effect"] != "nothing":
                effects = (DamageEffect(dice) if values["effect"] == "damage" else HealEffect(dice),)
            author, name = actor.id if actor and values["theirs"] else None, values["name"] or say("gm.stunt")
            action = gm.FreeAction(author, name, (), effects, None if effects and aimed else dice)

            def add_condition(more: Values) -> None:
                lasting = ConditionEffect(self._condition({**values, **more}))
                self._aim(replace(action, effects=(*effects, lasting)), values["area"])

            if values["lasting"]:
                self._ask(action.name, self._condition_rows(), add_condition)
            else:
                self._aim(action, values["area"])

        self._ask(say("gm.stunt"), rows, accept)

    def _aim(self, action: gm.FreeAction, area: str) -> None:
        def shape(centre: Square) -> Collection[Square]:
            board = self._display.battle.board
            return (
                squares_covered(board, Burst(BOARD_AREAS[area]), centre) if area in BOARD_AREAS else [centre]
            )

        def play(squares: Collection[Square]) -> None:
            self._session.try_play(replace(action, squares=tuple(sorted(squares))))

        if area == "none":
            play(())
        elif area == "squares":
            self._pick_tool(
                BrushTool(self._display, say("gm.pick.squares", name=action.name), play, gather=True)
            )
        else:
            prompt = say("gm.pick.area", name=action.name)
            self._pick_tool(SquarePicker(self._display, prompt, shape, lambda centre: play(shape(centre))))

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


def _dice(typed: str, field: Phrase, is_amount: bool = True) -> Dice | None:
    """Damage or healing that could never be more than 0 would do nothing, so it is refused."""
    if not typed:
        return None
    dice = Dice.parse(typed)
    if is_amount and dice.total(tuple(max(1, sides) for sides in dice.sides)) <= 0:
        raise FieldError(say("gm.form.never_positive", field=field, value=typed))
    return dice
