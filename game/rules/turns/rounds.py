"""Rounds and turns, and how a fight begins and ends."""

from collections.abc import Iterator, Sequence

from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Awareness, Creature, are_hostile
from game.rules.effects.clocks import end_round, pass_moment, run_out_all_clocks
from game.rules.effects.triggers import settle
from game.rules.events import (
    FightBegan,
    FightEnded,
    RoundBegan,
    RoundCountersCleared,
    ShotAt,
    TurnBegan,
    TurnOrderChanged,
)
from game.rules.turns.bystanders import end_bystanders_round
from game.rules.turns.initiative import next_in_order, roll_initiative
from game.rules.turns.joining import enrol, first_fighters, join_on_sight, raise_alarm, set_awareness
from game.rules.turns.read_aloud import show_note_reached
from game.rules.turns.regenerating import finish_off, may_rise
from game.rules.turns.standoff import LONGEST_STANDOFF, is_standoff
from game.rules.turns.victory import judge_objectives
from game.rules.vision.awareness import in_contact, on_the_lookout, party_stands
from game.rules.vision.exploration import look
from game.rules.vision.hiding import reveal
from game.rules.vision.stealth import look_for_hiders

DELAYED = "delayed"
"""The round counter of a creature that has put off its turn."""


def finish_command(ctx: Context) -> None:
    """What follows any command: a fight may begin or end, and a turn may be cut short."""
    battle = ctx.battle
    settle(ctx)
    battle.rules.after_command(ctx)
    for creature in battle.creatures.values():
        if creature.sneaking and not creature.standing:
            reveal(ctx, creature)
    look(ctx)
    if not battle.round:
        if battle.notes:
            show_note_reached(ctx)
        if battle.objectives and (ending := judge_objectives(ctx)):
            ctx.emit(ending)
        elif in_contact(battle):
            watchers = on_the_lookout(battle)
            sides = {watcher.side for watcher in watchers}
            begin_fight(ctx, watchers, sides.pop() if len(sides) == 1 else None)
        elif battle.unfinished and len(sides := _sides_left(battle)) < 2:
            ctx.emit(FightEnded(None, over=True, winner=next(iter(sides), None)))
        return
    join_on_sight(ctx)
    if not _end_fight_if_decided(ctx):
        active = battle.active
        if (
            not active
            or not battle.turn
            or battle.turn.closed
            or not (active.standing and active.takes_turns)
        ):
            end_turn(ctx)


def begin_fight(ctx: Context, watchers: Sequence[Creature], ambushers: str | None = None) -> None:
    """`watchers` have noticed an enemy. `ambushers` is their side, if it takes the others by surprise."""
    battle = ctx.battle
    fighters = first_fighters(battle, watchers, ambushers)
    sides = {c.side for c in fighters if c.standing and (c in watchers or _keeps_fight_on(battle, c))}
    ctx.emit(FightBegan(None, len(sides) < 2, ambushers))
    enrol(ctx, fighters, watchers)
    _begin_round(ctx)
    if battle.rules.options.opening == "party":
        others = tuple(n for n in battle.turn_order if battle.creatures[n].side != battle.heroes)
        ctx.emit(TurnOrderChanged(None, battle.turn_order, others))
    next_turn(ctx)


def end_fight(ctx: Context, ending: FightEnded) -> None:
    ctx.emit(ending)
    for creature in ctx.battle.creatures.values():
        if creature.is_alert:
            set_awareness(ctx, creature, Awareness.ALERT)
        _forget_shot(ctx, creature)
    _clear_round_counters(ctx)
    run_out_all_clocks(ctx)
    ctx.battle.rules.on_fight_end(ctx)


def end_turn(ctx: Context) -> None:
    _finish_turn(ctx)
    next_turn(ctx)


def next_turn(ctx: Context) -> None:
    """Go on to the next creature that can act, with the upkeep of those passed over."""
    battle = ctx.battle
    # If nobody can act for rounds on end, stop on someone, so that the GM can step in.
    for _ in range(4 * len(battle.turn_order) + 4):
        if _end_fight_if_decided(ctx):
            return
        creature = next_in_order(battle)
        if creature is None:
            end_bystanders_round(ctx)
            for each in battle.present():
                pass_moment(ctx, each, "round_end")
            battle.rules.on_round_end(ctx)
            end_round(ctx)
            if _end_fight_if_decided(ctx) or _end_fight_on_objectives(ctx, round_ends=True):
                return
            if battle.rules.initiative_each_round:
                roll_initiative(ctx, [c for c in _in_order(battle) if c.takes_turns])
            _begin_round(ctx)
            raise_alarm(ctx)
            continue
        ctx.emit(TurnBegan(creature.id, battle.rules.actions_this_turn(battle, creature)))
        if DELAYED not in creature.round_counters:
            pass_moment(ctx, creature, "turn_start")
            battle.rules.on_turn_start(ctx, creature)
        if creature.able and not (battle.turn and battle.turn.closed):
            look_for_hiders(ctx, creature)
            look(ctx)
            _end_fight_if_decided(ctx)
            return
        _finish_turn(ctx)


def turn_untouched(battle: Battle, actor: Creature) -> bool:
    """Whether the active creature has neither moved nor acted, and so may still delay."""
    turn = battle.turn
    if turn is None or turn.spent or turn.trail:
        return False
    return turn.actions >= battle.rules.actions_this_turn(battle, actor)


def _begin_round(ctx: Context) -> None:
    _clear_round_counters(ctx)
    battle = ctx.battle
    standoff = battle.round and not battle.feud and is_standoff(battle, list(_contenders(battle)))
    ctx.emit(RoundBegan(None, battle.round + 1, battle.standoff + 1 if standoff else 0))


def _clear_round_counters(ctx: Context) -> None:
    for creature in ctx.battle.creatures.values():
        if creature.round_counters:
            ctx.emit(RoundCountersCleared(creature.id))


def _finish_turn(ctx: Context) -> None:
    if (creature := ctx.battle.active) and creature.alive:
        ctx.battle.rules.on_turn_end(ctx, creature)
        pass_moment(ctx, creature, "turn_end")
        if creature.able:
            _forget_shot(ctx, creature)


def _forget_shot(ctx: Context, creature: Creature) -> None:
    if creature.shot_from:
        ctx.emit(ShotAt(creature.id, None))


def _end_fight_on_objectives(ctx: Context, *, round_ends: bool = False) -> bool:
    if not (ctx.battle.objectives and (ending := judge_objectives(ctx, round_ends=round_ends))):
        return False
    if ending.winner == ctx.battle.heroes:
        finish_off(ctx)
    end_fight(ctx, ending)
    return True


def _end_fight_if_decided(ctx: Context) -> bool:
    battle = ctx.battle
    if battle.objectives and _end_fight_on_objectives(ctx):
        return True
    if not _is_decided(battle):
        return False
    # A delayed spell that lands now may fell the victor, or wake a foe.
    run_out_all_clocks(ctx)
    if _end_fight_on_objectives(ctx):
        return True
    if not _is_decided(battle):
        return False
    finish_off(ctx)
    over = len(sides := _sides_left(battle)) < 2
    end_fight(ctx, FightEnded(None, over, next(iter(sides), None) if over else None))
    return True


def _is_decided(battle: Battle) -> bool:
    """Whether no two sides are left in the fight."""
    if battle.standoff >= LONGEST_STANDOFF:
        return True
    sides: set[str] = set()
    for creature in _contenders(battle):
        sides.add(creature.side)
        if len(sides) > 1:
            return False
    if battle.feud and len(sides) == 1:
        joined = (battle.creatures[n] for n in battle.turn_order if not battle.fog or n in battle.met)
        return any(are_hostile(creature.side, side) for creature in joined for side in sides)
    return True


def _in_order(battle: Battle) -> list[Creature]:
    return [creature for creature in battle.creatures.values() if creature.id in battle.turn_order]


def _contenders(battle: Battle) -> Iterator[Creature]:
    """Those who keep a fight going."""
    for creature in map(battle.creatures.__getitem__, battle.turn_order):
        able = (creature.is_combatant and not creature.lies_in_wait) or may_rise(battle, creature)
        if able and (not battle.fog or _keeps_fight_on(battle, creature)):
            yield creature


def _keeps_fight_on(battle: Battle, creature: Creature) -> bool:
    """A foe that neither the party has met nor has seen the party does not, lest that tell of it."""
    known = creature.id in battle.met or creature.awareness is Awareness.HUNTING
    return known or not battle.fog or creature.side == battle.party or not party_stands(battle)


def _sides_left(battle: Battle) -> set[str]:
    """Hidden and unseen creatures count."""
    return {c.side for c in battle.creatures.values() if c.is_combatant}
