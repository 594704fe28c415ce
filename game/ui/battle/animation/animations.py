"""What each event looks and sounds like, and for how long."""

from dataclasses import dataclass
from typing import Literal

from game.board.squares import Square
from game.play.log import LogEntry
from game.rules import events as e
from game.rules.battle import Battle
from game.text import Value, say
from game.ui.toolkit import theme
from game.ui.toolkit.theme import Colour

AnimationType = Literal[
    "slide", "blow", "shot", "blast", "spell", "cure", "number", "wound", "die", "banner", "pause", "ping"
]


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

    def focus(self, for_players: bool) -> Square | None:
        """The square that a camera should keep in view, if any."""
        event = self.event(for_players)
        if event is None or event.who is None or self.type not in ("pause", "slide", "wound"):
            return None
        return event.path[-1] if isinstance(event, e.Moved) else self.at

    @property
    def has_words(self) -> bool:
        """It has words to read, which stay even when animations are off."""
        return self.type in ("number", "wound", "banner")


def animation_for(
    entry: LogEntry, battle: Battle, following: e.Event | None, for_players: bool
) -> Animation | None:
    """What the players cannot see takes no time on their screen either."""
    if (event := entry.event_for(for_players)) is None:
        return None
    subject = battle.creatures.get(event.who) if event.who is not None else None
    animation = _animation(event, battle, following)
    if animation is None or (subject is None and animation.type in ("number", "die")):
        return None
    animation.entry = entry
    if subject:
        animation.at, animation.size = subject.at, subject.size
    return animation


def _animation(event: e.Event, battle: Battle, following: e.Event | None) -> Animation | None:
    match event:
        case e.Moved(path=path, manner=manner) if manner != "place":
            length = min(1000, 80 + (len(path) - 1) * (105 if manner == "walk" else 55))
            together = isinstance(following, e.Moved) and following.path[: len(path)] == path
            return Animation("slide", length, 0 if together else length if battle.round else length // 2)
        case e.ActionUsed(style=style):
            length, sound = {"blow": (300, "swing"), "shot": (360, "swing"), "cure": (450, "")}.get(
                style, (650, "blast")
            )
            return Animation(style, length, length, sound=sound)
        case e.Rolled(passed=bool(passed), total=total, faces=faces) if battle.turn:
            colour = theme.GOOD if passed else theme.BAD
            face, icon = faces[0] if faces else total, "check" if passed else "close"
            return Animation("die", 800, 420, text=face, icon=icon, colour=colour, sound="dice")
        case e.AttackRolled(hit=False):
            return Animation("number", 900, 150, text=say("cue.miss"), colour=theme.MUTED)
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
        case e.Noted(tone="drama", icon=icon, secret=False):
            return Animation("banner", 1700, 1500, icon=icon, colour=theme.BRIGHT_GOLD, sound="blast")
        case e.Noted(tone="good" | "bad" as tone, icon=icon) if icon:
            return Animation(
                "number", 800, 120, icon=icon, colour=theme.GOOD if tone == "good" else theme.BAD
            )
        # Nothing waits for these two: the map must not show until its fog has come.
        case e.MapEntered():
            return Animation("banner", 1600, icon="map-marker", colour=theme.BRIGHT_GOLD)
        case e.CameIn():
            return Animation("pause", 1)
        case e.FightBegan():
            return Animation(
                "banner", 1100, 900, icon="sword-cross", colour=theme.BRIGHT_GOLD, sound="fanfare"
            )
        case e.TurnBegan() if battle.creatures[event.who].able:
            return Animation("pause", 160, 160)
        case e.StatusChanged():
            return Animation("pause", 260, 260)
    return None
