"""Choosing what to do with the action, and the square to do it from."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.ai.blasts import blasts
from game.ai.builds import Means
from game.ai.deeds import Deed, attacks, favours, worth_of
from game.ai.hazards import Hazards
from game.ai.position import Position
from game.ai.prospects import Prospect
from game.ai.shoves import shove_worth, shoves
from game.board.squares import Square, distance
from game.rules.actions import Action, Aim, Order, order_against
from game.rules.commands import Act
from game.rules.creature import Creature

RISK = 0.7
"""How much the harm that may come counts against the harm that is dealt now."""


class Plan(NamedTuple):
    value: float
    stand: Square
    deed: Deed


class Planner:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.build = position.yard.build(position.actor.sheet, position.actor.gear)
        self.risk = RISK * position.caution
        self.declined = False
        """Whether it could have attacked, and found that too dangerous."""
        self._hazards: Hazards | None = None
        self._usable: list[tuple[Action, Means]] | None = None

    @property
    def hazards(self) -> Hazards:
        if self._hazards is None:
            self._hazards = Hazards(self.position)
        return self._hazards

    @property
    def usable(self) -> list[tuple[Action, Means]]:
        if self._usable is None:
            battle, actor, known = self.position.battle, self.position.actor, self.build.means
            self._usable = [
                (action, known[action.key])
                for action in battle.rules.actions(actor)
                if action.key in known and action.offered(battle, actor) and not action.refusal(battle, actor)
            ]
        return self._usable

    def deeds(self) -> list[Deed]:
        """The most promising first."""
        position, build, deeds, weapons = self.position, self.build, list[Deed](), []
        for action, means in self.usable:
            if not action.takes_action:
                continue
            if means.area:
                deeds += blasts(position, build, action, means)
            elif action.hostile and action.aim is Aim.CREATURE:
                weapons.append((action, means))
                if means.in_melee and position.chart.brinks:
                    deeds += shoves(position, build, action, means)
            else:
                deeds += favours(position, build, action, means)
        deeds += attacks(position, build, weapons)
        deeds.sort(key=lambda deed: -deed.worth)
        return deeds

    def best(self, deeds: list[Deed]) -> Plan | None:
        """None if nothing can be done this turn, or nothing that is worth the danger."""
        position = self.position
        if not deeds:
            return None
        if deeds[0].posts & position.here and not (
            position.yard.sticky and self.hazards.guarded & position.here
        ):
            # It can go afterwards wherever it could go now.
            return Plan(deeds[0].worth, position.actor.at, deeds[0])
        least = self.risk * self.hazards.safest(position.reach())[1]
        best = None
        for deed in deeds:
            if best and deed.worth - least <= best.value:
                break
            for value, stand in self.stands(deed):
                if best is None or value > best.value:
                    value -= self.hazards.parting_cost(stand)
                    best = Plan(value, stand, deed) if best is None or value > best.value else best
        if best and best.value < -least and not any(deed.posts & position.here for deed in deeds):
            self.declined = True
            return None
        return best

    def stands(self, deed: Deed) -> Iterator[tuple[float, Square]]:
        """The nearest and the safest square for a deed, each with its value but for the way there."""
        position, hazards = self.position, self.hazards
        actor, chart, sticky = position.actor, position.chart, position.yard.sticky
        if not deed.posts & position.reach():
            return
        kept = deed.action.movement_cost(position.battle, actor)
        if not (posts := deed.posts & position.reach(kept)):
            return
        stands = [chart.nearest(posts, actor.at)]
        if posts & posts - 1:
            if sticky and hazards.guarded & position.here and (steps := posts & chart.box(actor.at, 1)):
                stands.append(chart.nearest(hazards.safest(steps)[0], actor.at))
            stands.append(chart.nearest(hazards.safest(posts)[0], actor.at))
        for stand in dict.fromkeys(stands):
            bit, worth = chart.bit(stand), deed.worth * (1 if stand == actor.at else deed.moved)
            spare = position.left - kept - distance(stand, actor.at)
            if sticky and hazards.guarded & bit:
                spare = 0
                for cost, arm, foe in hazards.arms:
                    if arm & bit:
                        kind = position.stakes.ratings[foe.id].build
                        worth -= cost * position.yard.provokes(self.build, deed.means, kind)
            ends = chart.box(stand, spare) & position.reach() if spare > 0 else bit
            yield worth - self.risk * hazards.safest(ends)[1], stand

    def act(self, deed: Deed) -> Act | None:
        """The command for a deed from where the actor stands, with the best picks that the rules allow."""
        battle, actor, action = self.position.battle, self.position.actor, deed.action
        if deed.target is None:
            order = Order(deed.at or actor.at)
            if action.aim_refusal(battle, actor, order):
                return None
            if deed.means.area and action.hostile:
                victims = action.affected(battle, actor, order)
                if all(victim.side == actor.side or not victim.standing for victim in victims):
                    return None
            return Act(actor.id, action.key, deed.at)
        if deed.target in self.position.guessed:
            return None
        target = battle.creatures[deed.target]
        order = order_against(battle, actor, action, target)
        for prospect in self._ranked(deed, target):
            if picks := prospect.picks:
                settings = {setting.key: setting for setting in action.settings(battle, actor)}
                if not all(key in settings and settings[key].admits(value) for key, value in picks.items()):
                    continue
            if not action.aim_refusal(battle, actor, order._replace(picks=picks) if picks else order):
                return Act(actor.id, action.key, order.at, order.target, dict(picks))
        return None

    def refreshment(self) -> Act | None:
        """What the actor can do for itself at no cost to its action, such as drinking a potion."""
        actor = self.position.actor
        for action, means in self.usable if self.build.quick and actor.hp < actor.sheet.hp else ():
            if not action.takes_action and not action.hostile and not means.area:
                for deed in favours(self.position, self.build, action, means):
                    if deed.target == actor.id and (command := self.act(deed)):
                        return command
        return None

    def flourish(self, deed: Deed) -> Act | None:
        """What is better done first or instead against the same foe, if the rules allow it from here:
        a feint, which costs no action, or a charge, which needs a run."""
        position, yard = self.position, self.position.yard
        if deed.target is None or not deed.action.hostile or not deed.means.in_melee:
            return None
        foe, kind = position.battle.creatures[deed.target], position.stakes.ratings[deed.target].build
        for means in self.build.means.values():
            if not means.action.hostile or means.action.aim is not Aim.CREATURE or not means.in_melee:
                continue
            prospect, bar = yard.usual(self.build, means, kind), 1e-9
            if means.action.takes_action:
                if prospect.plain:
                    continue
                bar += max(0, worth_of(position, yard.usual(self.build, deed.means, kind), foe))
            action = next((action for action, usable in self.usable if usable is means), None)
            if action and worth_of(position, prospect, foe) > bar:
                return self.act(replace(deed, action=action, means=means))
        return None

    def _ranked(self, deed: Deed, target: Creature) -> list[Prospect]:
        position, action = self.position, deed.action
        if target.side == position.actor.side:
            return [position.yard.usual(self.build, deed.means, self.build)]
        prospects = position.yard.prospects(self.build, deed.means, position.stakes.ratings[target.id].build)
        if len(prospects) == 1:
            return prospects
        on_the_brink = position.chart.brinks & position.body(target)
        following = action.follows_up(position.battle, position.actor)

        def worth(prospect: Prospect) -> float:
            usual = worth_of(position, prospect, target)
            if prospect.pushes and on_the_brink:
                usual = max(usual, shove_worth(position, action, prospect, target, position.actor.at))
            return usual * (1 if following else prospect.strikes[0])

        return sorted(prospects, key=worth, reverse=True)
