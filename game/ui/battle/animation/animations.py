"""What each event looks and sounds like, and for how long."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from game.board.squares import Square
from game.play.log import LogEntry
from game.rules import events as e
from game.rules.battle import Battle
from game.rules.creature import STANDING
from game.rules.events.base import Style
from game.text import Text, Value, say
from game.ui.toolkit import theme
from game.ui.toolkit.theme import Colour

AnimationType = Literal[
    Style, "slide", "appear", "critical", "fall", "number", "wound", "die", "turn", "banner", "pause", "ping"
]
_ACTIONS = {"blow": (300, "swing"), "shot": (360, "shot"), "blast": (650, "blast"), "spell": (650, "spell")}
"""The length and the sound of each style. A cure is heard as it heals."""


@dataclass
class Animation:
    type: AnimationType
    length: int
    """In milliseconds."""
    delay: int = 0
    """How long the next event waits."""
    entry: LogEntry | None = None
    at: Square = (0, 0)
    size: int = 1
    text: Value = ""
    icon: str = ""
    colour: Colour = theme.TEXT
    sound: str = ""
    start: int = 0

    @property
    def who(self) -> int | None:
        return self.entry.event.who if self.entry else None

    def event(self, for_players: bool) -> e.Event | None:
        return self.entry.event_for(for_players) if self.entry else None

    def progress(self, now: int) -> float:
        return max(0, min(1, (now - self.start) / self.length))

    @property
    def has_words(self) -> bool:
        """It has words to read, which stay even when animations are off."""
        return self.type in ("number", "wound", "critical", "die", "turn", "banner")


def animation_for(
    entry: LogEntry, step: Sequence[LogEntry], battle: Battle, following: e.Event | None, for_players: bool
) -> Animation | None:
    """What the players cannot see takes no time on their screen either."""
    if (event := entry.event_for(for_players)) is None:
        return None
    subject = battle.creatures.get(event.who) if event.who is not None else None
    animation = _animation(event, battle, following)
    if animation is None or entry.rolls_initiative or (subject is None and animation.type == "number"):
        return None
    if isinstance(event, e.AttackRolled) and _has_saved(event.who, step):
        animation.text = say("cue.saved")
    animation.entry = entry
    if subject:
        animation.at, animation.size = subject.at, subject.size
    return animation


def _has_saved(who: int | None, step: Sequence[LogEntry]) -> bool:
    """A blast that its victim has rolled against has not missed: it may still do half its damage."""
    events = (entry.event for entry in reversed(step))
    this_action = takewhile(lambda event: not isinstance(event, e.ActionUsed), events)
    return any(isinstance(each, e.Rolled) and each.who == who and each.passed for each in this_action)


def _animation(event: e.Event, battle: Battle, following: e.Event | None) -> Animation | None:
    match event:
        case e.Moved(manner="teleport"):
            return Animation("appear", 760, 760, sound="spell")
        case e.Noted(text=Text(key="effect.appears")):
            return Animation("appear", 520, 360, sound="spell")
        case e.Moved(path=path, manner=manner) if manner != "place":
            length = min(1000, 80 + (len(path) - 1) * (105 if manner == "walk" else 55))
            together = isinstance(following, e.Moved) and following.path[: len(path)] == path
            return Animation("slide", length, 0 if together else length if battle.round else length // 2)
        case e.ActionUsed(style=style):
            length, sound = _ACTIONS.get(style, (450, ""))
            return Animation(style, length, length, sound=sound)
        case e.Rolled(passed=passed, faces=faces) if battle.turn and faces:
            # The card stays to be read while play goes on.
            return Animation("die", 2400, 240 if passed is None else 420, sound="dice")
        case e.AttackRolled(hit=False):
            return Animation("number", 900, 150, text=say("cue.miss"), colour=theme.TEXT, sound="miss")
        case e.Wounded(amount=amount):
            delay = 0 if isinstance(following, e.Wounded) else 380
            colour = theme.BAD if amount else theme.MUTED
            return Animation(
                "wound" if amount else "number", 1100, delay, text=-amount, colour=colour, sound="hit"
            )
        case e.Healed(amount=amount):
            return Animation(
                "number", 1100, 300, text=say("cue.gain", amount=amount), colour=theme.GOOD, sound="heal"
            )
        case e.ConditionAdded(condition=condition, quiet=False) if battle.turn:
            colour = theme.GOOD if condition.boon else theme.WARNING
            return Animation("number", 1200, 300, text=condition.name, colour=colour)
        case e.Noted(tone="critical"):
            text = say("cue.critical")
            return Animation("critical", 900, 380, text=text, colour=theme.BRIGHT_GOLD, sound="critical")
        case e.Noted(tone="drama", icon=icon, secret=False):
            return Animation("banner", 1700, 1500, icon=icon, sound="blast")
        case e.Noted(tone="good" | "bad" as tone, icon=icon) if icon:
            return Animation(
                "number", 800, 120, icon=icon, colour=theme.GOOD if tone == "good" else theme.BAD
            )
        # Nothing waits for these two: the map must not show until its fog has come.
        case e.MapEntered():
            return Animation("banner", 1600, icon="map-marker")
        case e.CameIn():
            return Animation("pause", 1)
        case e.FightBegan():
            return Animation("banner", 1100, 900, icon="sword-cross", sound="fanfare")
        case e.TurnBegan() if battle.creatures[event.who].able:
            return Animation("turn", 1500, 200, sound="turn")
        case e.StatusChanged(status=status) if status != STANDING:
            delay = 0 if isinstance(following, e.Wounded) else 280
            return Animation("fall", 600, delay, sound="fall")
    return None
