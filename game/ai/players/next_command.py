"""Whose move it is among the sides that the computer plays."""

from collections.abc import Mapping

from game.ai.players.player import Player
from game.rules.battle import Battle
from game.rules.commands import Ambush, Command
from game.rules.vision.awareness import on_the_lookout
from game.rules.vision.view import view


def next_command(battle: Battle, players: Mapping[str, Player], *, ambushes: bool = True) -> Command | None:
    """None when it is for a person to act, or when there is nothing left to do."""
    if battle.over:
        return None
    lurkers = [c for c in battle.creatures.values() if c.hidden and c.standing and c.side in players]
    for side in dict.fromkeys(lurker.side for lurker in lurkers) if lurkers and ambushes else ():
        if command := players[side].ambush(view(battle, side), side):
            return command
    if active := battle.active:
        player = players.get(active.side)
        return player.command(view(battle, active.side), active.side) if player else None
    if watcher := next((c for c in on_the_lookout(battle) if c.side in players), None):
        return Ambush(watcher.id)
    # While movement is free, the computer waits for people to come to it, if there are any.
    if any(c.is_combatant and c.side not in players for c in battle.creatures.values()):
        return None
    for side, player in players.items():
        if command := player.command(view(battle, side), side):
            return command
    return Ambush(lurkers[0].id) if lurkers else None
