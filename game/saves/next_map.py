"""What a party takes from one map to the next: wounds, gear, wear and lasting conditions."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, replace
from random import Random

from pydantic import ValidationError

from game.content.creatures.bestiary import Bestiary
from game.content.creatures.portraits import add_portrait
from game.content.encounter import Encounter
from game.content.encounter_builder import EncounterBuilder
from game.content.forms.vocabulary import match_word
from game.content.loading import YAML_SUFFIXES
from game.content.problems import FileRefusedError, Problem
from game.play.context import Seating
from game.rules.creature import FOES, HEROES, Creature
from game.rules.effects.types import PRONE
from game.rules.events import FightEnded
from game.rules.movement.budget import GM_MODIFIER
from game.rules.quick_context import QuickContext
from game.rules.rulesets import ruleset_names
from game.rules.turns.deployment import Recruit
from game.rules.turns.rounds import end_fight
from game.saves.game import Game
from game.text import Phrase, say


@dataclass(frozen=True)
class CarriedParty:
    bestiary: Bestiary
    """With the house rules that the last battle was played under."""
    members: tuple[Recruit, ...]
    mounts: Mapping[int, int]
    """For each rider, its mount; both by their index among the members."""
    portraits: Mapping[str, bytes]
    side: str
    seating: Seating
    sides: tuple[str, ...]
    """The sides of the last battle, which `seating` was chosen for."""

    @property
    def rules(self) -> str:
        return self.bestiary.rules.name

    @classmethod
    def from_game(cls, game: Game) -> CarriedParty:
        """The survivors, standing or not. The game itself is left as it is."""
        battle, seating = game.match.battle_after(game.match.done), game.match.seating
        end_fight(QuickContext(battle, Random(game.match.seed).random), FightEnded(None))
        sides = [creature.side for creature in battle.creatures.values() if not creature.is_bystander]
        likeliest = (HEROES, battle.heroes, battle.party, *sides)
        side = next((s for s in likeliest if s in sides and s != FOES), HEROES)
        living = [c for c in battle.present() if c.side == side and c.alive]
        index = {creature.id: n for n, creature in enumerate(living)}
        mounts = {index[c.id]: index[c.rides] for c in living if c.rides is not None and c.rides in index}
        members, seated = tuple(map(_as_recruit, living)), tuple(dict.fromkeys([*sides, *seating.computer]))
        return cls(game.bestiary, members, mounts, dict(game.portraits), side, seating, seated)

    def riding_partner(self, name: Phrase) -> Phrase | None:
        """A rider's mount, or a mount's rider."""
        pairs = [(self.members[rider].name, self.members[mount].name) for rider, mount in self.mounts.items()]
        return next((pair[1 - pair.index(name)] for pair in pairs if name in pair), None)

    def add_to(self, encounter: Encounter) -> Encounter:
        """The encounter with this party in place of its heroes. Raises FileRefusedError."""
        self._check_rules(encounter)
        if encounter.bestiary is self.bestiary:
            encounter = self._under_house_rules(encounter)
        portraits = dict(encounter.portraits)
        members = [self._checked(member, encounter, portraits) for member in self.members]
        # A side that is only guessed to be the encounter's party may well be its monsters.
        names = [member.name for member in members if isinstance(member.name, str)]
        everyone = (*encounter.recruits, *encounter.unplaced)
        met_again = any(r.side == encounter.party and r.name in names for r in everyone)
        replaced = {HEROES, self.side, encounter.party if met_again else encounter.party_side}
        others = tuple(recruit for recruit in encounter.recruits if recruit.side not in replaced)
        # With no start squares, the party stands where the encounter's own heroes would have.
        starts = encounter.map.starts or tuple(r.at for r in encounter.recruits if r.side in replaced)
        builder = EncounterBuilder(encounter.bestiary, replace(encounter.map, starts=starts))
        for other in others:
            builder.place(other)
        on_foot = ((n, member) for n, member in enumerate(members) if n not in self.mounts)
        placed = {n: recruit for n, member in on_foot if (recruit := builder.place_at_start(member))}
        # Deployment seats a rider on the mount that shares its square.
        for rider, mount in self.mounts.items():
            if mount in placed:
                placed[rider] = replace(members[rider], at=placed[mount].at)
        waiting = [replace(m, side=self.side) for n, m in enumerate(members) if n not in placed]
        return replace(
            encounter,
            recruits=(*others, *(replace(placed[n], side=self.side) for n in sorted(placed))),
            unplaced=(*waiting, *(recruit for recruit in encounter.unplaced if recruit.side not in replaced)),
            party_side=self.side,
            portraits=portraits,
            warnings=tuple(w for w in encounter.warnings if w.cause.key != "sheet.unplaced"),
        )

    def _under_house_rules(self, bare: Encounter) -> Encounter:
        """A map keeps its own scale. It has fog even if the last one had nothing to hide."""
        rules, bestiary = bare.rules, copy(self.bestiary)
        own: dict[str, object] = {"fog": True}
        if bare.map.base_movement is not None:
            own["base_movement"] = bare.map.base_movement
        bestiary.rules = type(rules)(rules.options.model_copy(update=own), rules.tables)
        return replace(
            bare, rules=bestiary.rules, bestiary=bestiary, portraits={**self.portraits, **bare.portraits}
        )

    def _check_rules(self, encounter: Encounter) -> None:
        theirs = encounter.rules.name
        if encounter.file.suffix.lower() not in YAML_SUFFIXES and encounter.map.rules:
            # A bare map is read under the party's rules, unless it asks for others.
            theirs = match_word(encounter.map.rules, ruleset_names()) or theirs
        for name in {theirs, encounter.rules.name} - {self.rules}:
            cause = say("carry.other_rules", ours=say(f"rules.{self.rules}"), theirs=say(f"rules.{name}"))
            raise FileRefusedError(Problem(encounter.file, cause))

    def _checked(self, member: Recruit, encounter: Encounter, portraits: dict[str, bytes]) -> Recruit:
        """A member whose sheet fits this encounter's tables. Its picture joins `portraits`."""
        try:
            sheet = encounter.rules.read(member.sheet_json, encounter.rules.sheet_form)
        except ValidationError as error:
            cause = say("carry.other_tables", name=member.name)
            raise FileRefusedError(Problem(encounter.file, cause)) from error
        return add_portrait(portraits, member, sheet, self.portraits.get(sheet.portrait or ""))


def _as_recruit(creature: Creature) -> Recruit:
    """A condition that another creature keeps up, such as a pin, stays behind."""
    return Recruit(
        creature.name,
        HEROES,
        creature.sheet.to_json(),
        wounds=creature.sheet.hp - creature.hp,
        counters=tuple((key, value) for key, value in creature.counters.items() if key != GM_MODIFIER),
        gear=creature.gear,
        conditions=tuple(c for c in creature.conditions if c.key != PRONE and c.source is None),
    )
