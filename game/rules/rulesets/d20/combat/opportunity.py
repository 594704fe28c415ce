"""Attacks of opportunity: what provokes one, who makes it, and how to avoid it."""

from collections.abc import Iterator, Sequence

from game.board.squares import Square, heading
from game.board.step_map import step_map_around
from game.rules.actions.action import AT_CREATURE, Action, Order
from game.rules.actions.free_attacks import provoked_by_path, threat, threatening
from game.rules.actions.gear import PickUp, held
from game.rules.actions.manoeuvres import Disengage, StandUp
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature, standing_at
from game.rules.effects.conditions import add_condition
from game.rules.movement.budget import budget, trail_of
from game.rules.movement.placement import passage_of
from game.rules.ruleset import Provocation
from game.rules.rulesets.d20 import tags
from game.rules.rulesets.d20.combat.cover import cover_from
from game.rules.rulesets.d20.combat.readying import readied_along, strike_if_ready
from game.rules.rulesets.d20.conditions import FLAT_FOOTED, WITHDRAWING, is_prone
from game.rules.rulesets.d20.derived_stats import stats_of
from game.rules.rulesets.d20.skills import skill_check
from game.rules.rulesets.d20.tables import options_of
from game.rules.vision.concealment import concealment
from game.text import Text, say

OPPORTUNITY_TAKEN = "opportunity"
"""The round counter of the attacks of opportunity that a creature has made."""
ON_THE_MOVE = "on_the_move"
"""The pick that tells an attack of opportunity that a move provoked it."""
TUMBLE_DC, FOR_EACH_FOE = 15, 2


def opportunity_attackers(battle: Battle, creature: Creature) -> list[Creature]:
    """The enemies who would get an attack if the creature provoked where it stands."""
    if not battle.round or not options_of(battle).attacks_of_opportunity:
        return []
    ready = filter(_has_opportunity, threatening(battle, creature))
    return [enemy for enemy in ready if _has_clear_blow(battle, enemy, creature, creature.at)]


def provocations_along(battle: Battle, mover: Creature, path: Sequence[Square]) -> list[Provocation]:
    """Where readied attacks and attacks of opportunity are made on one who moves."""
    if not battle.round:
        return []
    met: dict[int, tuple[Creature, ...]] = {}
    for index, enemy in (*readied_along(battle, mover, path), *_opportunities_along(battle, mover, path)):
        met[index] = (*met.get(index, ()), enemy)
    return [Provocation(index, met[index]) for index in sorted(met)]


def _opportunities_along(
    battle: Battle, mover: Creature, path: Sequence[Square]
) -> Iterator[tuple[int, Creature]]:
    """Each enemy strikes at the first square that is left within its reach, and that gives no cover."""
    if not options_of(battle).attacks_of_opportunity or mover.condition(WITHDRAWING.key):
        return
    before = trail_of(battle, mover)[:-1]
    if len(path) == 2 and not before and _is_five_foot_step(battle, mover, *path):
        return
    # A single step is safe only while it is the whole move, so moving on provokes for it after all.
    owed = before if len(before) == 1 else ()
    route = [*owed, *path]
    for first, enemies in provoked_by_path(battle, mover, route, circling=True):
        for enemy in filter(_has_opportunity, enemies):
            for step, at in enumerate(route[first:-1], first):
                if (step == first or threat(battle, enemy, at, mover.size)) and _has_clear_blow(
                    battle, enemy, mover, at
                ):
                    yield max(0, step - len(owed)), enemy
                    break


def make_opportunity_attacks(
    ctx: Context, victim: Creature, enemies: Sequence[Creature], *, moving: bool = False
) -> None:
    """On one who is `moving`, an enemy who is ready and is also due an opportunity is listed twice."""
    battle, stood = ctx.battle, victim.at
    for enemy in enemies:
        if not victim.standing or victim.at != stood:
            return
        if (moving and strike_if_ready(ctx, enemy, victim)) or not _has_opportunity(enemy):
            continue
        squares = (stood, *trail_of(battle, victim)[:1])
        attack = next(filter(None, (threat(battle, enemy, at, victim.size) for at in squares)), None)
        if attack and not (moving and _tumbles_past(ctx, victim)):
            ctx.count(enemy, OPPORTUNITY_TAKEN, for_round=True)
            attack.make_free_attack(ctx, enemy, victim, {ON_THE_MOVE: 1} if moving else {})


class ProvokingAction(Action):
    """Makes an action provoke. It is lost if the blows move, fell or disarm the actor, or kill the target."""

    def provokes(self, order: Order) -> bool:
        return True

    def provoked(self, battle: Battle, actor: Creature, order: Order) -> list[Creature]:
        return opportunity_attackers(battle, actor) if self.provokes(order) else []

    def refusal(self, battle: Battle, actor: Creature) -> Text | None:
        if actor.conditions and actor.tagged(tags.PINNED):
            return say("d20.refusal.pinned", who=actor.who)
        return super().refusal(battle, actor)

    def warning(self, battle: Battle, actor: Creature) -> Text | None:
        enemies = self.provoked(battle, actor, Order(actor.at))
        return say("d20.provokes", others=tuple(enemy.who for enemy in enemies)) if enemies else None

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        if self.take_opportunity_attacks(ctx, actor, order):
            # The next base class is the action that this one makes provoke.
            super().perform(ctx, actor, order)  # type: ignore[safe-super]

    def take_opportunity_attacks(self, ctx: Context, actor: Creature, order: Order) -> bool:
        """Whether the action still goes ahead."""
        if ctx.forecasting:
            return True
        battle = ctx.battle
        ready = (
            [enemy for _, enemy in readied_along(battle, actor, [actor.at])] if battle.active is actor else []
        )
        if not (enemies := self.provoked(battle, actor, order)) and not ready:
            return True
        before = actor.at, held(actor), is_prone(actor)
        for enemy in ready:
            if actor.standing:
                strike_if_ready(ctx, enemy, actor)
        make_opportunity_attacks(ctx, actor, enemies)
        if actor.able and before == (actor.at, held(actor), is_prone(actor)):
            # A fumbled attack of opportunity may have killed the target.
            return self.aim is not AT_CREATURE or order.guess or bool(self.affected(battle, actor, order))
        ctx.note(actor, say("d20.interrupted", who=actor.who, action=self.name), "bad")
        return False


class ProvokingStandUp(ProvokingAction, StandUp): ...


class ProvokingPickUp(ProvokingAction, PickUp): ...


class Withdraw(Disengage):
    key, name, icon = "withdraw", say("d20.withdraw"), WITHDRAWING.icon

    def offered(self, battle: Battle, actor: Creature) -> bool:
        is_free = not actor.condition(WITHDRAWING.key) and not actor.tagged(tags.GRAPPLING)
        return is_free and bool(opportunity_attackers(battle, actor))

    def refusal(self, battle: Battle, actor: Creature) -> Text | None:
        return say("d20.refusal.crawling") if is_prone(actor) else super().refusal(battle, actor)

    def perform(self, ctx: Context, actor: Creature, order: Order) -> None:
        add_condition(ctx, actor, WITHDRAWING, quiet=True)
        ctx.note(actor, say("d20.withdraws", who=actor.who), icon=self.icon)


def _is_five_foot_step(battle: Battle, mover: Creature, here: Square, there: Square) -> bool:
    """Not when crawling, entering difficult ground, or able to move only one square a turn."""
    if is_prone(mover) or budget(battle, mover) <= 1:
        return False
    step_map = step_map_around(battle.board, here, 1, mover.size, passage_of(battle, mover))
    return step_map.step_costs[heading(here, there)][step_map.index(here)] <= 1


def _has_opportunity(enemy: Creature) -> bool:
    """Combat Reflexes gives one more for each point of DEX bonus, even to the flat-footed."""
    stats, taken = stats_of(enemy), enemy.round_counters.get(OPPORTUNITY_TAKEN, 0)
    if enemy.tagged(tags.NO_OPPORTUNITY):
        return False
    if "combat_reflexes" in stats.feats:
        return taken <= max(0, stats.modifier["dex"])
    return not taken and not enemy.condition(FLAT_FOOTED.key)


def _has_clear_blow(battle: Battle, enemy: Creature, victim: Creature, at: Square) -> bool:
    there = victim if at == victim.at else standing_at(victim, at)
    hidden_by = concealment(battle, enemy, there)
    return not (hidden_by and hidden_by.total) and not cover_from(battle, enemy, there)


def _tumbles_past(ctx: Context, mover: Creature) -> bool:
    if not mover.tagged(tags.TUMBLING):
        return False
    dc = TUMBLE_DC + FOR_EACH_FOE * mover.round_counters.get(tags.TUMBLING, 0)
    ctx.count(mover, tags.TUMBLING, for_round=True)
    return skill_check(ctx, mover, "tumble", dc)
