"""Rounds and turns, and how a fight begins and ends."""

from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import Creature, are_hostile
from game.rules.effects.clocks import end_round, pass_moment, run_out_clocks, run_out_zones
from game.rules.effects.triggers import settle
from game.rules.events import FightBegan, FightEnded, RoundBegan, RoundCountersCleared, TurnBegan
from game.rules.turns.initiative import next_in_order, roll_initiative
from game.rules.turns.regenerating import finish_off, may_rise
from game.rules.vision.exploration import look
from game.rules.vision.sight import in_contact

DELAYED = "delayed"
"""The round counter of a creature that has put off its turn."""


def finish_command(ctx: Context) -> None:
    """What follows any command: a fight may begin or end, and a turn may be cut short."""
    battle = ctx.battle
    settle(ctx)
    battle.rules.after_command(ctx)
    look(ctx)
    if not battle.round:
        if in_contact(battle):
            begin_fight(ctx)
        elif battle.unfinished and len(sides := _sides_left(battle)) < 2:
            ctx.emit(FightEnded(None, over=True, winner=next(iter(sides), None)))
    elif not _end_fight_if_decided(ctx):
        active = battle.active
        if not active or not battle.turn or battle.turn.closed or not active.is_fighting:
            end_turn(ctx)


def begin_fight(ctx: Context) -> None:
    ctx.emit(FightBegan(None, feud=len({creature.side for creature in _contenders(ctx.battle)}) < 2))
    roll_initiative(ctx)
    _begin_round(ctx)
    next_turn(ctx)


def end_fight(ctx: Context, ending: FightEnded) -> None:
    ctx.emit(ending)
    _clear_round_counters(ctx)
    _run_out_clocks(ctx)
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
            for each in battle.present():
                if each.is_bystander and each.alive:
                    # It has no turn, but its conditions must run their course.
                    pass_moment(ctx, each, "turn_start")
                    pass_moment(ctx, each, "turn_end")
                pass_moment(ctx, each, "round_end")
            battle.rules.on_round_end(ctx)
            end_round(ctx)
            if _end_fight_if_decided(ctx):
                return
            if battle.rules.initiative_each_round:
                roll_initiative(ctx)
            _begin_round(ctx)
            continue
        ctx.emit(TurnBegan(creature.id, battle.rules.actions_this_turn(battle, creature)))
        if DELAYED not in creature.round_counters:
            pass_moment(ctx, creature, "turn_start")
            battle.rules.on_turn_start(ctx, creature)
        if creature.able and not (battle.turn and battle.turn.closed):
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
    ctx.emit(RoundBegan(None, ctx.battle.round + 1))


def _clear_round_counters(ctx: Context) -> None:
    for creature in ctx.battle.creatures.values():
        if creature.round_counters:
            ctx.emit(RoundCountersCleared(creature.id))


def _finish_turn(ctx: Context) -> None:
    if (creature := ctx.battle.active) and creature.alive:
        ctx.battle.rules.on_turn_end(ctx, creature)
        pass_moment(ctx, creature, "turn_end")


def _end_fight_if_decided(ctx: Context) -> bool:
    if not _is_decided(battle := ctx.battle):
        return False
    # A delayed spell that lands now may fell the victor, or wake a foe.
    _run_out_clocks(ctx)
    if not _is_decided(battle):
        return False
    finish_off(ctx)
    over = len(sides := _sides_left(battle)) < 2
    end_fight(ctx, FightEnded(None, over, next(iter(sides), None) if over else None))
    return True


def _run_out_clocks(ctx: Context) -> None:
    """Without turns to count them off, timed conditions would last for ever."""
    for creature in ctx.battle.present():
        run_out_clocks(ctx, creature)
    run_out_zones(ctx)


def _is_decided(battle: Battle) -> bool:
    """Whether no two sides are left in the fight."""
    sides = {creature.side for creature in _contenders(battle)}
    if battle.feud and len(sides) == 1:
        joined = (battle.creatures[n] for n in battle.turn_order if not battle.fog or n in battle.met)
        return any(are_hostile(creature.side, side) for creature in joined for side in sides)
    return len(sides) < 2


def _contenders(battle: Battle) -> list[Creature]:
    """Those who keep a fight going. Foes whom the party has never met do not, lest that tell of them."""
    fighters = [c for c in battle.creatures.values() if c.is_fighting or may_rise(battle, c)]
    if battle.fog and any(creature.side == battle.party for creature in fighters):
        return [c for c in fighters if c.side == battle.party or c.id in battle.met]
    return fighters


def _sides_left(battle: Battle) -> set[str]:
    """Hidden and unseen creatures count."""
    return {c.side for c in battle.creatures.values() if c.is_combatant}
