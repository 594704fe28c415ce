"""A creature hides, or stops hiding. It keeps its turns meanwhile."""

from dataclasses import dataclass

from game.rules.battle import Battle
from game.rules.commands import Command, actor_for
from game.rules.context import Context
from game.rules.creature import Creature
from game.rules.movement.budget import spend
from game.rules.vision.hiding import reveal
from game.rules.vision.lighting import light_of
from game.rules.vision.stealth import (
    exposures,
    first_failure,
    give_away,
    go_into_hiding,
    in_plain_sight,
    watchers_of,
)
from game.rules.vision.view import is_unknown_to
from game.text import Text, say


@dataclass(slots=True)
class Sneak(Command):
    """In a fight it takes an action."""

    who: int
    together: bool = False
    """Outside a fight, all of its side who can hide do so too."""

    def run(self, ctx: Context) -> None:
        battle, actor = ctx.battle, actor_for(ctx, self.who)
        ctx.refuse(hiding_refusal(battle, actor))
        friends = battle.allies_of(actor) if self.together and not battle.round else []
        if (turn := battle.turn) and turn.who == actor.id:
            spend(ctx, turn.after_acting(max(0, turn.actions - 1), 0))
        for hider in (actor, *(each for each in friends if each.able and not hiding_refusal(battle, each))):
            go_into_hiding(ctx, hider)
            if found := first_failure(ctx, [hider], exposures(battle, hider, [hider.at])):
                give_away(ctx, [hider], found.keenest)


@dataclass(slots=True)
class StepOut(Command):
    who: int

    def run(self, ctx: Context) -> None:
        reveal(ctx, actor_for(ctx, self.who))


def hiding_refusal(battle: Battle, actor: Creature) -> Text | None:
    """It names no enemy that the actor's side does not know of: such a one gets a roll instead."""
    if actor.hidden:
        return say("refusal.hidden_already", who=actor.who)
    if battle.round and not battle.rules.options.manoeuvres:
        return say("refusal.no_such_action")
    if battle.turn and not battle.turn.actions:
        return say("refusal.no_action", who=actor.who)
    if light_of(actor):
        return say("refusal.hide_lit", who=actor.who)
    for watcher in watchers_of(battle, actor):
        watched = watcher.distance(actor) <= 1 or in_plain_sight(battle, watcher, actor)
        if watched and not is_unknown_to(battle, watcher, actor.side):
            return say("refusal.hide_watched", who=actor.who, other=watcher.who)
    return None
