"""What has happened on an expedition, read from its save."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import islice

from game.play.match import Step
from game.rules.battle import Battle
from game.rules.creature import DEAD, Creature
from game.rules.downtime.halts import LeaveField, MakeCamp
from game.rules.downtime.party import is_summoned
from game.rules.events import MapEntered, Noted, RoundBegan, Wounded
from game.saves.expedition import Leg, Road
from game.saves.game import Game
from game.text import Text, say


@dataclass
class Chapter:
    """One battle, and what came of it."""

    road: Road
    leg: Leg
    battle: Battle
    """As it was left."""
    rounds: int = 0
    aftermath: list[Noted] = field(default_factory=list)

    @property
    def outcome(self) -> Text:
        return outcome_of(self.battle)

    @property
    def fallen(self) -> list[Creature]:
        party = (c for c in self.battle.present() if c.side == self.battle.heroes and not is_summoned(c))
        return [member for member in party if member.status is DEAD]

    @property
    def felled(self) -> int:
        return sum(
            not c.standing and c.side != self.battle.heroes and not c.is_bystander
            for c in self.battle.present()
        )


@dataclass
class Story:
    chapters: list[Chapter]
    dealt: Counter[str]
    """The damage that each creature has dealt to its enemies, by the name on its sheet."""

    @property
    def rounds(self) -> int:
        return sum(chapter.rounds for chapter in self.chapters)

    @property
    def fallen(self) -> list[tuple[Creature, Road]]:
        return [(hero, chapter.road) for chapter in self.chapters for hero in chapter.fallen]


def story_of(game: Game) -> Story:
    """Of the battles whose field has been left."""
    match, record = game.match, game.expedition
    assert record
    chapters = {
        leg.map: Chapter(road, leg, match.battle.adventure.left.get(leg.map, match.battle))
        for leg, road in zip(record.legs, record.taken, strict=True)
        if leg.won is not None
    }
    dealt, chapter = Counter[str](), None
    for step in islice(match.steps, match.done):
        if chapter and isinstance(step.attempt.command, LeaveField | MakeCamp):
            chapter.aftermath += _notes_of(step)
        for event in step.events:
            if isinstance(event, MapEntered):
                chapter = chapters.get(event.number)
            elif chapter and isinstance(event, RoundBegan):
                chapter.rounds += 1
            elif chapter and isinstance(event, Wounded) and (by := chapter.battle.find(event.by)):
                dealt[by.sheet.name] += event.amount * by.opposes(chapter.battle.creatures[event.who])
    return Story(list(chapters.values()), dealt)


def _notes_of(step: Step) -> list[Noted]:
    return [event for event in step.events if isinstance(event, Noted) and event.text.key.startswith("halt.")]


def outcome_of(battle: Battle) -> Text:
    """A sentence that says how it was decided."""
    won = battle.winner == battle.heroes
    decisive = (each for each in battle.objectives if each.state == ("met" if won else "failed"))
    if objective := next(decisive, None):
        return objective.outcome
    stands = any(c.is_combatant and c.side == battle.heroes for c in battle.creatures.values())
    stands = stands or bool(battle.departed)
    return say("expedition.outcome.won" if won else f"expedition.outcome.{'retreat' if stands else 'rout'}")
