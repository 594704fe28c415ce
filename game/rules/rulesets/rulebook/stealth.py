"""Hiding is a roll under HAB, made harder by a watcher's PER."""

from game.rules.battle import Battle
from game.rules.checks import Check, Modifier, Modifiers, in_percent, nonzero
from game.rules.creature import Creature
from game.rules.rulesets.rulebook.rolls import STATS, stat_check
from game.rules.rulesets.rulebook.sheet import sheet_of
from game.text import say

_AVERAGE = 50


def stealth_check(battle: Battle, hider: Creature, watcher: Creature, pips: Modifiers) -> Check:
    name = say("stealth.theirs", name=STATS["per"], who=watcher.who)
    eyes = nonzero(Modifier(name, _AVERAGE - sheet_of(watcher).stats.per))
    return stat_check(battle, hider, say("roll.stealth"), "hab", eyes + in_percent(pips))
