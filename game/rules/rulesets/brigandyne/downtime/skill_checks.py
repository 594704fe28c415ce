"""Tests between fights: alone, opposed, as a group, or to detect magic."""

from collections.abc import Sequence
from typing import get_args

from game.rules.actions.action import Order, Picks, SelfAction, Setting
from game.rules.battle import Battle
from game.rules.checks import Modifier, Modifiers
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.events import AttackRolled
from game.rules.rulesets.brigandyne.magic.spell_effects import is_enchanted
from game.rules.rulesets.brigandyne.rolls import (
    Needs,
    as_modifier,
    group_tally,
    opposed,
    roll_test,
    score,
    stat_name,
)
from game.rules.rulesets.brigandyne.settings import setting
from game.rules.rulesets.brigandyne.sheet import sheet_of
from game.rules.rulesets.brigandyne.tables import Stat, tables_of
from game.rules.vision.sight import sees
from game.text import Text, say, term

_STATS = tuple((stat, stat_name(stat)) for stat in get_args(Stat))
_NONE, _SAME = ("", say("brigandyne.none")), ("", say("brigandyne.same"))


class SkillCheck(SelfAction):
    key, name, icon = "test", say("action.test"), "dice-multiple"
    out_of_fight, in_fight = True, False

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        settings = [Setting("stat", say("brigandyne.setting.stat"), "per", _STATS)]
        sheets = [sheet_of(creature) for creature in self._team(battle, actor)]
        entries = [entry for sheet in sheets for entry in sheet.specialities]
        if names := tuple({entry.name: term(entry.name) for entry in entries if entry.stat}.items()):
            settings.append(Setting("speciality", say("brigandyne.setting.speciality"), "", (_NONE, *names)))
        settings.append(setting("modifier", high=60)._replace(low=-60, step=5, ruling=True))
        if any(sheet.social_rank for sheet in sheets):
            settings.append(setting("rank", high=10))
        return settings

    def aim_refusal(self, battle: Battle, actor: Creature, order: Order) -> Text | None:
        for creature in self._team(battle, actor):
            for entry in sheet_of(creature).specialities:
                if entry.name == order.picks.get("speciality") and entry.stat != _stat(order.picks):
                    stat = stat_name(entry.stat or "")
                    return say("brigandyne.refusal.speciality", name=term(entry.name), stat=stat)
        return None

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        parts = _modifiers(ctx.battle, actor, order.picks, int(order.picks.get("rank", 0)))
        roll_test(ctx, actor, self.name, parts, Needs(ru=True, only_if_passed=True))

    def _team(self, battle: Battle, actor: Creature) -> list[Creature]:
        return [actor]


class OpposedCheck(SkillCheck):
    """Against a creature on the board, or a score for one that is not."""

    key, name, icon = "opposed_test", say("action.opposed_test"), "scale-balance"

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        rivals = tuple(
            (str(c.id), c.name) for c in battle.fighters() if c is not actor and _known(battle, actor, c)
        )
        off_board = ("", say("brigandyne.setting.by_score"))
        return [
            *super().settings(battle, actor),
            Setting("rival", say("brigandyne.setting.rival"), "", (off_board, *rivals)),
            Setting("their_stat", say("brigandyne.setting.their_stat"), "", (_SAME, *_STATS)),
            setting("their_score", 40, 100)._replace(step=5),
        ]

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        battle, picks = ctx.battle, order.picks
        stat, rank = str(picks.get("their_stat") or _stat(picks)), int(picks.get("rank", 0))
        theirs: Modifiers = (Modifier(stat_name(stat), int(picks.get("their_score", 40))),)
        if picks.get("rival"):
            rival = battle.creatures[int(picks["rival"])]
            theirs, rank = score(rival, stat), sheet_of(rival).social_rank or rank
        if _stat(picks) == "soc":
            theirs += _rank_bonus(battle, rank, sheet_of(actor).social_rank)
        parts = opposed(_modifiers(battle, actor, picks, rank), theirs)
        roll_test(ctx, actor, self.name, parts, Needs(degree=True))


class GroupCheck(SkillCheck):
    key, name, icon = "group_test", say("action.group_test"), "account-group"

    def offered(self, battle: Battle, actor: Creature) -> bool:
        return super().offered(battle, actor) and len(self._team(battle, actor)) > 1

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        battle, rolls = ctx.battle, []
        double = tables_of(battle).trials.counts_double
        for member in self._team(battle, actor):
            parts = _modifiers(battle, member, order.picks, int(order.picks.get("rank", 0)))
            rolls.append(roll_test(ctx, member, self.name, parts, Needs(degree_from=double)))
        successes, failures = group_tally(rolls, double)
        passed = successes >= failures
        if ctx.forecasting:
            # No single check decides it, so this is how the odds learn the whole group's chance.
            ctx.emit(AttackRolled(actor.id, None, passed))
        key = "brigandyne.group.passed" if passed else "brigandyne.group.failed"
        ctx.note(actor, say(key, successes=successes, failures=failures), "drama", self.icon)

    def _team(self, battle: Battle, actor: Creature) -> list[Creature]:
        return [actor, *battle.allies_of(actor)]


class DetectMagic(SelfAction):
    key, name, icon = "detect", say("action.detect"), "magnify-scan"
    out_of_fight, in_fight = True, False

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        return [setting("concealed", high=100)._replace(step=5)]

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        battle, parts = ctx.battle, score(actor, "mag")
        if concealed := int(order.picks.get("concealed", 0)):
            parts = opposed(parts, (Modifier(stat_name("mag"), concealed),))
        if not roll_test(ctx, actor, self.name, parts).passed:
            return
        found = tuple(
            other.who
            for other in battle.present()
            if not other.hidden
            and (is_enchanted(other) or sheet_of(other).relics)
            and sees(battle, actor, other)
        )
        key = "brigandyne.detected" if found else "brigandyne.detected.nothing"
        ctx.note(actor, say(key, who=actor.who, found=found), "good", self.icon)


def _stat(picks: Picks) -> str:
    return str(picks.get("stat", "per"))


def _known(battle: Battle, actor: Creature, other: Creature) -> bool:
    return other.side == actor.side or not battle.fog or other.id in battle.seen


def _modifiers(battle: Battle, creature: Creature, picks: Picks, their_rank: int) -> Modifiers:
    parts = score(creature, _stat(picks), str(picks.get("speciality", "")))
    parts += as_modifier("circumstances", int(picks.get("modifier", 0)))
    if _stat(picks) == "soc":
        parts += _rank_bonus(battle, sheet_of(creature).social_rank, their_rank)
    return parts


def _rank_bonus(battle: Battle, own: int | None, theirs: int | None) -> Modifiers:
    """The bonus of the higher rank, which is the lower number."""
    return as_modifier("rank", tables_of(battle).trials.rank * max(0, theirs - own)) if own and theirs else ()
