"""Skill and ability checks that the GM calls for, rolled in play or worked out by the calculator."""

from collections.abc import Iterator, Sequence
from typing import get_args

from game.rules.actions.action import Order, Picks, SelfAction, Setting
from game.rules.battle import Battle
from game.rules.calculators import Breakdown, Calculator
from game.rules.checks import Modifier, nonzero, total
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.events import AttackRolled
from game.rules.rulesets.d20.derived_stats import stats_of
from game.rules.rulesets.d20.notation import Ability
from game.rules.rulesets.d20.sheet_entries import BOARD_SKILLS
from game.rules.rulesets.d20.skills import ability_modifiers, flat_check, skill_modifiers
from game.rules.rulesets.d20.tables import D20Tables
from game.text import Phrase, say

_DC = Setting("dc", say("field.dc"), 15, high=60)
_CIRCUMSTANCE = Setting("modifier", say("value.circumstance"), low=-20, high=20)
_ABILITIES = get_args(Ability)
_ASKED_OF_ALL = ("listen", "spot", "search", "hide", "move_silently", "climb", "jump", "swim", "balance")


class SkillCheck(SelfAction):
    """It costs nothing: the GM says how long the task takes."""

    key, name, icon = "skill_check", say("d20.skill_check"), "dice-d20"
    rare = out_of_fight = True
    takes_action = False

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        skills = [(skill, stats_of(actor).skill(skill).name) for skill in _skills_of(actor)]
        choices = (*skills, *((ability, say(f"field.{ability}")) for ability in _ABILITIES))
        return _DC, _CIRCUMSTANCE, Setting("skill", say("field.skill"), choices[0][0], choices)

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        skill, dc = (
            str(order.picks.get("skill", _skills_of(actor)[0])),
            int(order.picks.get(_DC.key, _DC.default)),
        )
        own = ability_modifiers(actor, skill) if skill in _ABILITIES else skill_modifiers(actor, skill)
        given = nonzero(Modifier(_CIRCUMSTANCE.name, int(order.picks.get(_CIRCUMSTANCE.key, 0))))
        passed = flat_check(ctx, actor, own + given, dc)
        if ctx.forecasting:
            ctx.emit(AttackRolled(actor.id, actor.id, passed))


def _skills_of(creature: Creature) -> list[str]:
    """Those on its sheet, then those that anyone is asked for."""
    stats = stats_of(creature)
    written = [skill.name for skill in stats.sheet.skills if skill.name not in BOARD_SKILLS]
    names = [stats.skill(skill).name for skill in written]
    return written + [skill for skill in _ASKED_OF_ALL if stats.skill(skill).name not in names]


def _chances(tables: D20Tables, creatures: Sequence[Creature], picks: Picks) -> list[Breakdown]:
    dc = int(picks[_DC.key])

    def rows(creature: Creature) -> Iterator[tuple[Phrase, Phrase]]:
        for skill in _skills_of(creature):
            bonus = total(parts := skill_modifiers(creature, skill))
            percent = 5 * max(0, min(20, 21 + bonus - dc))
            yield say("modifier.signed", name=parts[0].name, value=bonus), say("percent", figure=percent)

    return [
        Breakdown(creature.name, list(rows(creature)), say("d20.skills.dc", dc=dc)) for creature in creatures
    ]


SKILLS = Calculator("skills", _chances, (_DC,))
