"""Turning the undead."""

from dataclasses import replace

from game.board.lines import is_clear
from game.board.squares import Square
from game.board.terrain import Passage
from game.rules.actions.action import Action, Order
from game.rules.actions.targeting import range_between
from game.rules.battle import Battle
from game.rules.checks import Check, Modifier, Verdict, total
from game.rules.context import Context
from game.rules.creature import DEAD, Creature
from game.rules.dice import Dice
from game.rules.effects.conditions import add_condition
from game.rules.effects.damage import set_status
from game.rules.effects.types import Clock, Condition
from game.rules.events import ActionUsed, AttackRolled
from game.rules.rulesets.d20 import tags
from game.rules.rulesets.d20.derived_stats import DerivedStats, stats_of
from game.rules.rulesets.d20.skills import ability_modifiers
from game.rules.vision.view import is_unknown_to
from game.text import Phrase, say, term

TURNING_RANGE, TURNINGS_A_DAY = 12, 3
_TURNED = Condition(
    "turned", say("d20.turned"), "white-balance-sunny", Clock(10), tags=(tags.FLEES,), idle=True
)
_TWO_DICE = Dice((6, 6))


class TurnUndead(Action):
    key, name, icon, hostile = "turn_undead", term("Turn Undead"), _TURNED.icon, True

    def __init__(self, cleric: DerivedStats) -> None:
        sheet, row = cleric.sheet, cleric.class_row
        late = row.features.get("Turn Undead", 1) - 1 if row else 0
        level = sheet.level if row else sheet.caster_level or cleric.hit_dice
        self._level = max(1, level - late) + cleric.bonus_to("turning_level")
        self.uses = max(0, TURNINGS_A_DAY + cleric.modifier["cha"]) + cleric.bonus_to("turnings")

    def hint(self) -> Phrase:
        return say("d20.turning.hint", squares=TURNING_RANGE, level=self._level)

    def offered(self, battle: Battle, actor: Creature) -> bool:
        return bool(battle.round and self.affected(battle, actor, Order(actor.at)))

    def covers(self, battle: Battle, actor: Creature, order: Order) -> frozenset[Square]:
        return frozenset(at for each in self.affected(battle, actor, order) for at in each.squares)

    def affected(self, battle: Battle, actor: Creature, order: Order) -> list[Creature]:
        """The undead enemies that it knows of, the nearest first."""
        return sorted(
            (
                foe
                for foe in battle.enemies_of(actor)
                if stats_of(foe).is_undead
                and not foe.condition(_TURNED.key)
                and range_between(battle, actor.at, foe.at, actor.size, foe.size) <= TURNING_RANGE
                and any(is_clear(battle.board, actor.at, at, Passage.BLAST) for at in foe.squares)
                and not is_unknown_to(battle, foe, actor.side)
            ),
            key=actor.distance,
        )

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        undead, charisma = self.affected(ctx.battle, actor, order), ability_modifiers(actor, "cha")
        ctx.emit(
            ActionUsed(actor.id, self.name, "spell", actor.at, covered=tuple(each.at for each in undead))
        )

        def read(face: int) -> Verdict:
            strongest = self._level + max(-4, min(4, (face + total(charisma) - 10) // 3))
            passed = any(_resistance(each) <= strongest for each in undead)
            return Verdict("success" if passed else "failure", passed, strongest)

        weakest = min(map(_resistance, undead), default=0)
        needed = (Modifier(say("d20.turning.needed", dice=weakest), 10 + 3 * max(-4, weakest - self._level)),)
        _, passed, strongest = ctx.check(
            Check(actor.id, say("d20.turning.check"), 20, read, needed, charisma)
        )
        more = (Modifier(say("d20.level"), self._level), *charisma)
        left = ctx.roll(actor.id, say("d20.turning.dice"), _TWO_DICE, more) if passed else 0
        for foe in undead:
            dice = _resistance(foe)
            ctx.emit(AttackRolled(foe.id, actor.id, turned := dice <= min(strongest, left)))
            left -= dice * turned
            if turned and self._level >= 2 * dice:
                ctx.note(foe, say("d20.turning.destroyed", who=foe.who), "good", self.icon)
                set_status(ctx, foe, DEAD)
            elif turned:
                add_condition(ctx, foe, replace(_TURNED, source=actor.id))


def _resistance(undead: Creature) -> int:
    stats = stats_of(undead)
    return max(1, stats.hit_dice) + stats.bonus_to("turn_resistance")
