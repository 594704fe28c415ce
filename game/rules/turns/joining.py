"""Who takes part in a fight: those who see it, hear it or are attacked. An ambush surprises them."""

from collections.abc import Iterable, Sequence

from game.rules.battle import Battle
from game.rules.context import Context
from game.rules.creature import CALM, Awareness, Creature, are_hostile
from game.rules.events import AwarenessChanged, TurnOrderChanged
from game.rules.turns.initiative import join_fight, roll_initiative
from game.rules.vision.awareness import foes_noticed, notices, notices_a_foe
from game.rules.vision.hearing import within_earshot
from game.rules.vision.sight import sees
from game.text import say


def first_fighters(battle: Battle, watchers: Sequence[Creature], ambushers: str | None) -> list[Creature]:
    """Who rolls initiative as a fight begins. `watchers` are those who have noticed an enemy."""
    ready = [c for c in battle.creatures.values() if c.side == battle.party or c.is_alert]
    fighters = dict.fromkeys([*watchers, *ready])
    listeners = [c for c in _outsiders(battle) if c not in fighters]
    if ambushers is not None:
        # Ambushers warn their own side, and the others hear nothing until the next round.
        listeners = [c for c in listeners if c.side == ambushers]
        prey = [foe for watcher in watchers for foe in foes_noticed(battle, watcher)]
        fighters |= dict.fromkeys([foe for foe in prey if foe.awareness is not CALM] or prey)
    fighters |= dict.fromkeys(creature for creature, _ in _alarmed(battle, listeners, watchers))
    return [
        creature for creature in battle.creatures.values() if creature in fighters and creature.takes_turns
    ]


def enrol(ctx: Context, fighters: Sequence[Creature], watchers: Sequence[Creature]) -> None:
    if ctx.battle.rules.options.opening == "party":
        party_last = sorted(fighters, key=lambda creature: creature.side == ctx.battle.heroes)
        ctx.emit(TurnOrderChanged(None, tuple(creature.id for creature in party_last)))
    else:
        roll_initiative(ctx, fighters)
    for creature in fighters:
        _take_part(ctx, creature, Awareness.HUNTING if creature in watchers else Awareness.ALERT)


def join_on_sight(ctx: Context) -> None:
    """After each command of a fight, those who have noticed an enemy join it."""
    battle = ctx.battle
    if len(battle.turn_order) == len(battle.creatures) and not battle.fog:
        return
    for creature in battle.creatures.values():
        if creature.id not in battle.turn_order:
            if creature.side == battle.party:
                join_fight(ctx, creature)
            elif creature.is_fighting and _notices_a_fighter(battle, creature):
                _note(ctx, creature, "noticed")
                draw_in(ctx, creature)
        elif battle.fog and _may_go_unmet(battle, creature) and notices_a_foe(battle, creature):
            set_awareness(ctx, creature, Awareness.HUNTING)


def raise_alarm(ctx: Context) -> None:
    """As a round begins, those who face an enemy are seen and heard by the others."""
    battle = ctx.battle
    if not (listeners := _outsiders(battle)):
        return
    fighters = map(battle.creatures.__getitem__, battle.turn_order)
    noisy = [c for c in fighters if c.is_fighting and notices_a_foe(battle, c)]
    for creature, sense in _alarmed(battle, listeners, noisy):
        _note(ctx, creature, sense)
        draw_in(ctx, creature, Awareness.ALERT)


def draw_in(ctx: Context, creature: Creature, awareness: Awareness = Awareness.HUNTING) -> None:
    """Bring someone into the fight under way, or put it on its guard if there is none."""
    battle = ctx.battle
    if ctx.forecasting or not creature.is_combatant or creature.id in battle.turn_order:
        return
    join_fight(ctx, creature)
    _take_part(ctx, creature, awareness if battle.round else Awareness.ALERT)


def set_awareness(ctx: Context, creature: Creature, awareness: Awareness) -> None:
    if creature.awareness is not awareness and creature.side != ctx.battle.party:
        ctx.emit(AwarenessChanged(creature.id, awareness))


def _take_part(ctx: Context, creature: Creature, awareness: Awareness) -> None:
    battle = ctx.battle
    ambushed = battle.ambushers is not None and are_hostile(creature.side, battle.ambushers)
    if ambushed and creature.standing and not creature.is_alert:
        battle.rules.surprise(ctx, creature)
    set_awareness(ctx, creature, awareness)


def _outsiders(battle: Battle) -> list[Creature]:
    """Those whom the noise of a fight would bring into it."""
    return [
        c
        for c in battle.creatures.values()
        if c.id not in battle.turn_order and c.is_fighting and c.awareness is not CALM
    ]


def _alarmed(
    battle: Battle, listeners: Sequence[Creature], noisy: Sequence[Creature]
) -> Iterable[tuple[Creature, str]]:
    """Each listener that a noisy creature draws in, and whether it has seen or heard the fight."""
    noisy = [creature for creature in noisy if not creature.hidden]
    hearers = within_earshot(battle, listeners, noisy)
    for listener in listeners:
        if listener in hearers:
            yield listener, "heard"
        elif any(sees(battle, listener, other) for other in noisy):
            yield listener, "seen"


def _notices_a_fighter(battle: Battle, creature: Creature) -> bool:
    return any(
        e.id in battle.turn_order and notices(battle, creature, e) for e in battle.enemies_of(creature)
    )


def _may_go_unmet(battle: Battle, creature: Creature) -> bool:
    """Whether the fight could end without it, since neither it nor the party has seen the other."""
    unmet = creature.id not in battle.met
    return unmet and creature.awareness is not Awareness.HUNTING and creature.is_fighting


def _note(ctx: Context, creature: Creature, how: str) -> None:
    ctx.note(
        creature, say(f"aware.{how}", who=creature.who), "plain", "ear-hearing" if how == "heard" else "eye"
    )
