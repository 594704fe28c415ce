"""Proficiency checks, whose criticals raise the score, and picking pockets."""

from collections.abc import Sequence

from game.fuzzy_match import fold
from game.rules import checks
from game.rules.actions.action import Order, SelfAction, Setting
from game.rules.battle import Battle
from game.rules.checks import Check, Modifier, Modifiers, Verdict, nonzero, total
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.rulesets.adnd.sheet import Proficiency, sheet_of
from game.rules.rulesets.adnd.tables import tables_of
from game.text import say, term

_MODIFIER = say("adnd.modifier")


def progress(battle: Battle, creature: Creature, proficiency: Proficiency) -> tuple[int, int]:
    """The points that criticals have earned it, and the criticals towards the next."""
    return divmod(creature.counters.get(_counter_key(proficiency), 0), tables_of(battle).criticals_a_point)


def _counter_key(proficiency: Proficiency) -> str:
    return f"criticals:{fold(proficiency.name)}"


def _goal(score: Modifier, bonus: Modifier, order: Order) -> Modifiers:
    """The parts of the number to roll at or under."""
    return score, *nonzero(bonus, Modifier(_MODIFIER, int(order.picks.get("modifier", 0))))


class ProficiencyCheck(SelfAction):
    key, name, icon = "proficiency", say("adnd.proficiency"), "school"
    out_of_fight = True

    def offered(self, battle: Battle, actor: Creature) -> bool:
        return bool(sheet_of(actor).proficiencies)

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        scores = [(p.name, p.score + progress(battle, actor, p)[0]) for p in sheet_of(actor).proficiencies]
        choices = tuple(
            (str(index), say("modifier.score", name=term(name), value=score))
            for index, (name, score) in enumerate(scores)
        )
        return [Setting("skill", self.name, "0", choices), Setting("modifier", _MODIFIER, low=-10, high=10)]

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        proficiency = sheet_of(actor).proficiencies[int(order.picks.get("skill", 0))]
        name, (gained, _) = term(proficiency.name), progress(ctx.battle, actor, proficiency)
        against = _goal(Modifier(name, proficiency.score), Modifier(say("adnd.practice"), gained), order)

        def read(face: int) -> Verdict:
            if face in (1, 20):
                return checks.CRITICAL_SUCCESS if face == 1 else checks.CRITICAL_FAILURE
            return checks.SUCCESS if face <= total(against) else checks.FAILURE

        verdict = ctx.check(Check(actor.id, name, 20, read, against))
        if verdict not in (checks.CRITICAL_SUCCESS, checks.CRITICAL_FAILURE):
            return
        ctx.count(actor, _counter_key(proficiency))
        gained, criticals = progress(ctx.battle, actor, proficiency)
        if criticals:
            needed = tables_of(ctx.battle).criticals_a_point
            ctx.note(actor, say("adnd.learns", who=actor.who, skill=name, count=criticals, needed=needed))
        else:
            risen = say("adnd.rises", who=actor.who, skill=name, score=proficiency.score + gained)
            ctx.note(actor, risen, "drama", self.icon)


class PickPockets(SelfAction):
    key, name, icon = "pick_pockets", say("field.pick_pockets"), "hand-coin"
    out_of_fight, in_fight = True, False

    def settings(self, battle: Battle, actor: Creature) -> Sequence[Setting]:
        modifier = Setting("modifier", _MODIFIER, low=-50, high=50, step=5)
        return [Setting("unseen", say("adnd.unseen")), modifier]

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        unseen = tables_of(ctx.battle).unseen_thief if order.picks.get("unseen") else 0
        score = Modifier(self.name, sheet_of(actor).pick_pockets or 0)
        against = _goal(score, Modifier(say("adnd.unseen"), unseen), order)
        ctx.check(checks.at_most(actor.id, self.name, against))
