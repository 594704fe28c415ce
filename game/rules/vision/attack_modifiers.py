"""Concealment as modifiers to an attack roll, for the rulesets that have no miss chance."""

from game.rules.battle import Battle
from game.rules.checks import Modifier, Modifiers, nonzero
from game.rules.creature import Creature
from game.rules.notation.lights import ConcealmentRow
from game.rules.vision.concealment import concealment
from game.text import say

_UNSEEN_ATTACKER = say("concealment.unseen_attacker")


def sight_modifiers(battle: Battle, attacker: Creature, target: Creature, row: ConcealmentRow) -> Modifiers:
    parts: Modifiers = ()
    if concealed := concealment(battle, attacker, target):
        parts += nonzero(Modifier(concealed.name, row.total if concealed.total else row.partial))
    if target.standing and (unseen := concealment(battle, target, attacker)) and unseen.total:
        parts += nonzero(Modifier(_UNSEEN_ATTACKER, row.unseen_attacker))
    return parts
