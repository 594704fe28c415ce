"""The best turn for the active creature, and why, for a player who asks."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.hints.reasons import TurnSummary, why_for_objectives, why_there
from game.ai.matchups.ai_cache import AiCache
from game.ai.players.belief import EnemyTracker
from game.ai.players.master import Master
from game.ai.positioning.threat_overlay import threat_map
from game.rules.battle import Battle
from game.rules.commands import Command, EndTurn
from game.rules.events import Event, StatusChanged, Wounded
from game.rules.quick_context import QuickContext, steady_dice
from game.text import Text

_MOST_COMMANDS = 12
_INERTIA = 0.02
"""A player who has just followed a hint must not be sent on again for next to nothing."""


class Advice(NamedTuple):
    commands: list[Command]
    """In order, up to the end of the turn, which is left out. Those after an attack suppose that it fells
    nobody, so only the first is sure to be legal."""
    summary: TurnSummary
    reasons: list[Text]
    """Whole sentences. There is always at least one."""


class _PreviewContext(QuickContext):
    """Only the actor changes, and it is not hurt."""

    forecasting = True

    def emit(self, event: Event) -> None:
        turn = self.battle.turn
        if turn and event.who == turn.who and not isinstance(event, Wounded | StatusChanged):
            super().emit(event)


def advise(known: Battle, ai_cache: AiCache | None = None) -> Advice | None:
    """What the master would do, knowing all that is in the view. None if it is nobody's turn."""
    ai_cache = ai_cache or AiCache()
    battle = known.copy()
    if (actor := battle.active) is None or not actor.able:
        return None
    summary, commands = TurnSummary(actor.at, actor.at), []
    for command in best_turn(battle, ai_cache):
        summary.add(battle, actor, command)
        commands.append(command)
    summary.end = actor.at
    acted = bool(summary.actions) or not (known.turn and known.turn.actions)
    for_objective = list(why_for_objectives(battle, actor, summary))
    reasons = [*for_objective, *summary.reasons]
    if acted or not for_objective:
        threats = threat_map(known, known.creatures[actor.id], ai_cache, (summary.start, summary.end))
        reasons += why_there(battle, actor, summary.start, threats, acted)
    return Advice(commands, summary, reasons)


def best_turn(battle: Battle, ai_cache: AiCache) -> Iterator[Command]:
    """The active creature's commands. Each is played on `battle` once it has been handed out."""
    coach, ctx = Master(ai_cache), _PreviewContext(battle, steady_dice())
    coach.tracker, coach.delays = EnemyTracker(trusting=True), False
    coach.inertia = _INERTIA if battle.turn and battle.turn.spent else 0
    battle.fog, actor = False, battle.active
    for _ in range(_MOST_COMMANDS):
        command = coach.command(battle, actor.side) if actor else None
        if command is None or isinstance(command, EndTurn):
            return
        yield command
        command.run(ctx)
