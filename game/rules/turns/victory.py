"""Judging the party's objectives, after each command and as each round ends."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import FOES, REMOVED, Creature, are_hostile
from game.rules.effects.types import SUMMONED
from game.rules.events import FightEnded, ObjectivesChanged
from game.rules.objectives import Objective, State, verdict
from game.rules.turns.regenerating import may_rise
from game.rules.vision.name_numbers import answers_to
from game.rules.vision.sight import noticed_by
from game.text import say


def set_objectives(ctx: Context, objectives: Iterable[Objective]) -> None:
    """Tie each to the creatures that it names. One whose creatures have all been left out is dropped."""
    kept = []
    for objective in objectives:
        if not objective.names_creatures:
            kept.append(objective)
        elif named := [c for c in ctx.battle.present() if answers_to(c.name, objective.name)]:
            kept.append(replace(objective, who=tuple(c.id for c in named), hp=sum(c.hp for c in named)))
    ctx.emit(ObjectivesChanged(None, tuple(kept)))
    for objective in kept:
        ctx.note(None, say("objective.set", rule=objective.rule), "drama", "flag-variant")


def judge_objectives(ctx: Context, *, round_ends: bool = False) -> FightEnded | None:
    """Bring them up to date. The end of the battle, if they have just decided it."""
    battle, before = ctx.battle, ctx.battle.objectives
    if battle.over or verdict(before) != "open":
        return None
    after = [_judged(battle, objective, round_ends) for objective in before]
    if round_ends and verdict(after) == "open":
        # What is achieved as the last round ends is still in time.
        after = [_in_time(objective) for objective in after]
    if tuple(after) == before:
        return None
    ctx.emit(ObjectivesChanged(None, tuple(after)))
    for old, new in zip(before, after, strict=True):
        _announce(ctx, old, new)
    if (result := verdict(after)) == "open":
        return None
    enemies = sorted(_enemies(battle), key=lambda enemy: not enemy.is_combatant)
    winner = battle.heroes if result == "met" else next((enemy.side for enemy in enemies), FOES)
    # Without a truce, those left standing would start another fight at once.
    return FightEnded(None, True, winner, tuple(c.id for c in battle.present()))


def standing_heroes(battle: Battle) -> list[Creature]:
    """Those who can reach or hold a place: no mere mount, and nothing summoned."""
    party = (c for c in battle.creatures.values() if c.side == battle.heroes and c.is_combatant)
    return [creature for creature in party if not creature.condition(SUMMONED)]


def standing_in(objective: Objective, creatures: Iterable[Creature]) -> list[Creature]:
    return [c for c in creatures if any(square in objective.squares for square in c.squares)]


def _judged(battle: Battle, objective: Objective, round_ends: bool) -> Objective:
    # A view lacks those whom its side cannot see, and they are taken to be standing.
    named = [battle.creatures[number] for number in objective.who if number in battle.creatures]
    state: State = objective.state
    match objective.kind:
        case "reach" if standing_in(objective, standing_heroes(battle)):
            state = "met"
        case "fell":
            felled = sum(creature.is_beaten and not may_rise(battle, creature) for creature in named)
            state = "met" if felled == len(objective.who) else "open"
        case "protect" if any(c.is_beaten and c.status is not REMOVED for c in named):
            state = "failed"
        case "unhurt" if (hp := sum(creature.hp for creature in named)) != objective.hp:
            return replace(objective, hp=hp, state="failed" if hp < objective.hp else state)
        case "unseen" if battle.round:
            state = "failed"
        case "survive" if round_ends and state == "open" and standing_heroes(battle):
            return _counted(objective)
        case "hold" if round_ends and state == "open":
            return _counted(objective) if _is_held(battle, objective) else replace(objective, counted=0)
    return objective if state == objective.state else replace(objective, state=state)


def _in_time(objective: Objective) -> Objective:
    return _counted(objective) if objective.kind == "within" else objective


def _counted(objective: Objective) -> Objective:
    state = objective.settled if objective.rounds_left == 1 else "open"
    return replace(objective, counted=objective.counted + 1, state=state)


def _is_held(battle: Battle, objective: Objective) -> bool:
    """An enemy whom no hero has noticed does not contest it, since the count would give it away."""
    heroes = standing_heroes(battle)
    rivals = standing_in(objective, (enemy for enemy in _enemies(battle) if enemy.is_fighting))
    return bool(standing_in(objective, heroes)) and not any(noticed_by(battle, heroes, r) for r in rivals)


def _enemies(battle: Battle) -> Sequence[Creature]:
    return [creature for creature in battle.creatures.values() if are_hostile(creature.side, battle.heroes)]


def _announce(ctx: Context, old: Objective, new: Objective) -> None:
    if new.state != old.state and new.state != "open":
        text = say(f"objective.{new.state}", outcome=new.outcome)
        ctx.note(None, text, "good" if new.state == "met" else "bad", "flag-variant")
    elif new.state != old.state or new.counted < old.counted:
        ctx.note(None, say("objective.undone", objective=new.label), "bad", "flag-variant")
    elif new.counted > old.counted:
        text = say("objective.rounds_left", objective=new.label, rounds=new.rounds_left)
        ctx.note(None, text, "plain", "timer-sand")
