"""An encounter: a map, a ruleset and creatures, ready to be played."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

from game.content.battlemap import BattleMap
from game.content.creatures.bestiary import Bestiary
from game.content.forms.vocabulary import match_word
from game.content.problems import Problem
from game.rules.battle import Battle, Trap
from game.rules.creature import FOES, HEROES, NEUTRAL
from game.rules.objectives import Objective
from game.rules.quick_context import QuickContext
from game.rules.ruleset import Ruleset
from game.rules.turns.deployment import Deploy, Recruit
from game.rules.vision.exploration import look
from game.rules.vision.view import view
from game.text import Phrase


@dataclass(frozen=True)
class Encounter:
    file: Path
    name: Phrase
    rules: Ruleset
    map: BattleMap
    bestiary: Bestiary
    description: Phrase = ""
    recruits: tuple[Recruit, ...] = ()
    unplaced: tuple[Recruit, ...] = ()
    """Those with no square yet, to be placed by clicking."""
    traps: tuple[Trap, ...] = ()
    portraits: Mapping[str, bytes] = field(default_factory=dict)
    """The user's own pictures, by what sheets call them."""
    party_file: Path | None = None
    warnings: tuple[Problem, ...] = ()
    files: tuple[Path, ...] = ()
    """Every file that was read."""
    party_side: str | None = None
    """The side of those in the party file."""
    objectives: tuple[Objective, ...] = ()

    @property
    def party(self) -> str | None:
        """The players' side, placed or not. None if there are only foes."""
        everyone = (*self.recruits, *self.unplaced)
        sides = dict.fromkeys(recruit.side for recruit in everyone)
        if HEROES in sides:
            return HEROES
        with_hidden = {recruit.side for recruit in everyone if recruit.hidden}
        return self.party_side or min(
            (side for side in sides if not match_word(side, [FOES, NEUTRAL, "akin_to_foes"])),
            key=lambda side: (not match_word(side, ["akin_to_heroes"]), side in with_hidden),
            default=None,
        )

    def sides(self) -> list[str]:
        """Those on the board that someone plays, the party first."""
        party = self.party
        sides = dict.fromkeys(recruit.side for recruit in self.recruits if recruit.side != NEUTRAL)
        return sorted(sides, key=lambda side: side != party)

    def viewpoint(self, computer: Container[str] = ()) -> str:
        """The side whose view players get: the party's, unless they gave it to the computer to play another.

        With no party it is the heroes', who are absent and so see nothing.
        """
        if (party := self.party) is None:
            return HEROES
        return next((side for side in (party, *self.sides()) if side not in computer), party)

    def deployment(self, party: str | None = None, *, fog: bool | None = None) -> Deploy:
        fog = self.rules.options.fog if fog is None else fog
        party, heroes = party or self.viewpoint(), self.party or HEROES
        return Deploy(
            self.recruits,
            self.traps,
            party,
            fog,
            heroes,
            lights=self.map.lights,
            chests=self.map.chests,
            exits=self.map.exits,
            notes=self.map.notes,
            objectives=self.objectives,
        )

    def empty_battle(self) -> Battle:
        return Battle(self.rules, self.map.board)

    def battle(self, *, fog: bool = False) -> Battle:
        """Everyone in place, before any initiative."""
        ctx = QuickContext(self.empty_battle(), Random(0).random)
        self.deployment(fog=fog).run(ctx)
        look(ctx)
        return ctx.battle

    def known_to_party(self, battle: Battle) -> tuple[tuple[Recruit, ...], Battle]:
        """Of what `battle()` gave: those whom the party sees, and its view of the board."""
        visible = {
            creature.id
            for creature in view(battle, battle.party).present()
            if creature.side == battle.party or not any(condition.faint for condition in creature.conditions)
        }
        # Creatures are numbered in the order of their recruits, the hidden last.
        indexes = sorted(range(len(self.recruits)), key=lambda index: self.recruits[index].hidden)
        seen = tuple(self.recruits[index] for index in sorted(indexes[number] for number in visible))
        if seen != self.recruits:
            # Deployed without the others, so that no number, colour or facing gives them away.
            battle = replace(self, recruits=seen, party_side=battle.party).battle(fog=battle.fog)
        return seen, view(battle, battle.party)
