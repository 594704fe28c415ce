"""A readied attack: it goes off at the first enemy that moves, attacks or casts within the weapon's range."""

from collections.abc import Iterator, Sequence

from game.board.squares import Square, distance
from game.rules.actions.attacks import Attack
from game.rules.actions.free_attacks import ready_attacks
from game.rules.actions.targeting import line_refusal, span
from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature, standing_at
from game.rules.effects.conditions import remove_condition
from game.rules.events import TurnOrderChanged
from game.rules.rulesets.d20 import tags
from game.rules.vision.sight import sees
from game.text import say

READIED = "readied"
"""The pick that tells an attack that it was readied."""


def readied_along(battle: Battle, mover: Creature, path: Sequence[Square]) -> Iterator[tuple[int, Creature]]:
    """Each enemy that is ready to strike, with the index of the first square on which it can."""
    for enemy in battle.creatures.values():
        if enemy.conditions and enemy.tagged(tags.READY) and enemy.opposes(mover) and not enemy.hidden:
            attacks = ready_attacks(battle, enemy)
            far = max((span(battle, attack.aimed).far for attack in attacks), default=0)
            near = (
                (n, at) for n, at in enumerate(path) if distance(enemy.at, at, enemy.size, mover.size) <= far
            )
            steps = (n for n, at in near if _readied_attack(battle, enemy, attacks, standing_at(mover, at)))
            if (step := next(steps, None)) is not None:
                yield step, enemy


def strike_if_ready(ctx: Context, enemy: Creature, victim: Creature) -> bool:
    """Whether it was ready. One who strikes so takes its place in the order just before its victim."""
    battle = ctx.battle
    if not (stances := enemy.tagged(tags.READY)):
        return False
    if attack := _readied_attack(battle, enemy, ready_attacks(battle, enemy), victim):
        remove_condition(ctx, enemy, stances[0].key, quiet=True)
        ctx.note(enemy, say("d20.ready.strikes", who=enemy.who), icon=stances[0].icon)
        if victim.id in battle.turn_order:
            order = [number for number in battle.turn_order if number != enemy.id]
            order.insert(order.index(victim.id), enemy.id)
            ctx.emit(TurnOrderChanged(None, tuple(order), tuple(dict.fromkeys((*battle.acted, enemy.id)))))
        attack.make_free_attack(ctx, enemy, victim, {READIED: 1})
    return True


def _readied_attack(
    battle: Battle, creature: Creature, attacks: list[Attack], target: Creature
) -> Attack | None:
    """The target may be a stand-in on another square."""
    for attack in attacks:
        if any(line_refusal(battle, creature, attack.aimed, at) is None for at in target.squares):
            return attack if not target.hidden and sees(battle, creature, target) else None
    return None
