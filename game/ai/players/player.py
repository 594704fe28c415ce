"""What the match and the simulator ask of a computer player."""

from abc import ABC, abstractmethod

from game.ai.matchups.ai_cache import AiCache
from game.rules.battle import Battle
from game.rules.commands import Command
from game.rules.context import Choice, Question


class Player(ABC):
    """Plays one side. It never sees the dice to come, and leaves the battles it is shown unchanged."""

    def __init__(self, ai_cache: AiCache | None = None) -> None:
        """Players may share a cache of odds, which only makes them quicker."""
        self.ai_cache = ai_cache or AiCache()

    @abstractmethod
    def command(self, known: Battle, side: str) -> Command | None:
        """The next thing to do, given the side's view: in its turn, or for anyone while movement is free."""

    @abstractmethod
    def answer(self, battle: Battle, question: Question) -> Choice: ...

    @abstractmethod
    def ambush(self, known: Battle, side: str) -> Command | None:
        """Between any two commands, a chance to bring a hidden creature out."""
