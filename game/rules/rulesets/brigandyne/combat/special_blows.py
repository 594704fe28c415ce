"""Special blows, which an attacker may add to an exchange that it has won well."""

from dataclasses import replace
from functools import partial
from typing import get_args

from game.rules.battle import Battle
from game.rules.context import Choice, Context, Question
from game.rules.creature import Creature
from game.rules.effects.conditions import add_condition, remove_condition
from game.rules.movement.budget import spend
from game.rules.movement.placement import are_adjacent
from game.rules.ruleset import TokenLink
from game.rules.rulesets.brigandyne.combat.damage import Blow, deal_blow, rolled_points
from game.rules.rulesets.brigandyne.combat.wielding import disarm, protection
from game.rules.rulesets.brigandyne.conditions import CONDITION_ICONS, for_the_round, table_condition
from game.rules.rulesets.brigandyne.sheet import sheet_of
from game.rules.rulesets.brigandyne.tables import SpecialBlow, tables_of
from game.text import say

FOLLOW_UP = for_the_round("follow_up", "chevron-double-right")
HIT_AND_RUN = for_the_round("hit_and_run", "run-fast")
PINNED = "pin"
_PLAIN = Choice("plain", say("brigandyne.choice.plain"), "sword")
_ICONS = CONDITION_ICONS | {
    "disarm": "hand-back-right-off",
    "follow_up": FOLLOW_UP.icon,
    "sweep": "rotate-right",
    "hit_and_run": HIT_AND_RUN.icon,
    "pierce": "shield-off",
}


def offer_special_blow(ctx: Context, blow: Blow, victim: Creature) -> None:
    """Deal the blow, with whichever special blow the attacker picks of those that its quality allows."""
    if choices := _offered(ctx.battle, blow, victim):
        strike = partial(_strike, blow, victim)
        prompt = say("brigandyne.ask.blow", who=blow.by.who, other=victim.who, quality=blow.roll.degree)
        strike(
            ctx,
            ctx.ask(
                Question(blow.by.id, prompt, [_PLAIN, *choices], strike, victim.id, topic="special_blow")
            ),
        )
    else:
        deal_blow(ctx, blow, victim)


def least_quality(battle: Battle, attacker: Creature) -> int:
    """That offers it any special blow."""
    melee = tables_of(battle).melee
    return min(melee.bought_blow, melee.special_blow) if sheet_of(attacker).blows else melee.special_blow


def pinner_of(battle: Battle, creature: Creature) -> Creature | None:
    """None too for a pin of the GM's, which nobody holds."""
    pin = creature.condition(PINNED)
    return battle.find(pin.source) if pin else None


def unpin(ctx: Context, creature: Creature) -> None:
    if pinner_of(ctx.battle, creature):
        remove_condition(ctx, creature, PINNED)


def check_pin(ctx: Context, creature: Creature) -> None:
    """A pin lasts while its holder stays beside its victim, and is able to hold on."""
    holder = pinner_of(ctx.battle, creature)
    if holder and not (holder.able and creature.standing and holder.distance(creature) <= 1):
        unpin(ctx, creature)


def pin_links(battle: Battle) -> list[TokenLink]:
    holders = ((pinner_of(battle, creature), creature) for creature in battle.fighters())
    name = say("brigandyne.condition.pin")
    return [TokenLink(holder.id, creature.id, _ICONS[PINNED], name) for holder, creature in holders if holder]


def _offered(battle: Battle, blow: Blow, victim: Creature) -> list[Choice]:
    attacker, melee, bought = blow.by, tables_of(battle).melee, sheet_of(blow.by).blows
    if blow.roll.degree < least_quality(battle, attacker):
        return []
    own_turn = battle.turn is not None and battle.turn.who == attacker.id
    possible = {
        "disarm": any(item.held for item in victim.gear),
        "follow_up": own_turn,
        "hit_and_run": own_turn,
        "pin": victim.rides is None and victim.carries is None and attacker.distance(victim) <= 1,
        "pierce": not blow.ignores_armour and protection(victim) > 0,
    }
    choices = []
    for key in dict.fromkeys((*bought, *get_args(SpecialBlow))):
        needed = melee.bought_blow if key in bought else melee.special_blow
        if possible.get(key, True) and blow.roll.degree >= needed:
            choice = Choice(key, say(f"brigandyne.blow.{key}"), _ICONS[key])
            if key == "sweep":
                choices += [choice._replace(square=foe.at) for foe in _swept(battle, attacker, victim)]
            else:
                choices.append(choice)
    return choices


def _swept(battle: Battle, attacker: Creature, victim: Creature) -> list[Creature]:
    """The other foes that a sweep could also wound."""
    return [c for c in battle.enemies_of(attacker) if c is not victim and are_adjacent(battle, attacker, c)]


def _strike(blow: Blow, victim: Creature, ctx: Context, choice: Choice) -> None:
    battle, attacker, key = ctx.battle, blow.by, choice.key
    if choice != _PLAIN:
        ctx.note(attacker, say("log.uses", who=attacker.who, action=say(f"value.{key}")), "good", choice.icon)
    points = rolled_points(ctx, attacker, blow.roll)
    beside = _swept(battle, attacker, victim) if choice.square else []
    swept = next((foe for foe in beside if foe.at == choice.square), None)
    deal_blow(ctx, blow._replace(ignores_armour=True) if key == "pierce" else blow, victim, points)
    if swept:
        deal_blow(ctx, blow.halved(say("value.sweep")), swept, points)
    if key == "follow_up" and battle.turn:
        add_condition(ctx, attacker, FOLLOW_UP)
        spend(ctx, battle.turn._replace(strikes=battle.turn.strikes + 1))
    elif key == "hit_and_run":
        add_condition(ctx, attacker, HIT_AND_RUN)
    elif key == "disarm":
        disarm(ctx, victim)
    elif key in tables_of(battle).ailments and victim.standing:
        holder = attacker.id if key == PINNED else None
        add_condition(ctx, victim, replace(table_condition(tables_of(battle), key), source=holder))
