"""Checks any file that a GM writes, and all that its exits lead to."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from game.board.places import Exit
from game.content.creatures.creature_files import load_creatures
from game.content.encounter import Encounter
from game.content.exits import exit_named
from game.content.loading import YAML_SUFFIXES, copy_kinds, load_encounter
from game.content.maps.files import is_file, path_from_text
from game.content.maps.picture_map import Squares
from game.content.problems import FileRefusedError, Problem
from game.rules.rulesets import ruleset_names
from game.text import Text, say


def check_file(path: Path, rules: str | None = None, squares: Squares | None = None) -> Sequence[Problem]:
    try:
        if found := load_creatures(path, rules, ruleset_names()):
            return found[1]
        encounter = load_encounter(path, rules, squares, thorough=True, every_kind=True)
    except FileRefusedError as refusal:
        return refusal.problems
    problems = list(_LinkedMaps(encounter, rules_stated=bool(rules)).problems())
    # A map that is empty, or has start squares or exits, waits for something else to bring the party.
    awaits_party = encounter.map.exits or (
        path.suffix.lower() not in YAML_SUFFIXES and (encounter.map.starts or not encounter.recruits)
    )
    if not awaits_party and encounter.party is None:
        problems.append(Problem(path, say("sheet.no_party"), warning=True))
    return problems


class _LinkedMaps:
    """Reads each file once, as it would be read for a party that set out from the first."""

    def __init__(self, first: Encounter, *, rules_stated: bool) -> None:
        # A bare map that names no ruleset may be reached under any.
        stated = rules_stated or first.map.rules or first.file.suffix.lower() in YAML_SUFFIXES
        self._house = first.bestiary if stated else None
        self._exits: dict[Path, Sequence[Exit] | None] = {}
        """Those of each file read; None if it was refused."""
        self._to_follow: list[tuple[Path, Sequence[Exit]]] = []
        self._found: list[Problem] = []
        self._add(first)

    def problems(self) -> Iterator[Problem]:
        arrivals: list[Exit | None] = []
        for file, exits in self._to_follow:
            for way in exits:
                if way.to and is_file(path_from_text(way.to)):
                    arrivals.append(self._follow(file, way))
        for file, exits in self._to_follow:
            for way in exits:
                if not way.to and way not in arrivals:
                    self._found.append(
                        Problem(file, say("exit.nowhere"), square=way.squares[0], warning=True)
                    )
        # Several maps may share a party or a bestiary, and so its mistakes.
        return iter({repr(problem): problem for problem in self._found}.values())

    def _follow(self, file: Path, way: Exit) -> Exit | None:
        """The exit that it names as its arrival, if any."""

        def report(cause: Text) -> None:
            self._found.append(Problem(file, cause, square=way.squares[0]))

        if (to := path_from_text(way.to)) not in self._exits:
            try:
                self._add(load_encounter(to, thorough=True, every_kind=True, house=self._house))
            except FileRefusedError as refusal:
                self._exits[to] = None
                self._found += refusal.problems
        if (exits := self._exits[to]) is None:
            report(say("exit.broken", file=to.name))
        elif way.arrive and not exit_named(exits, way.arrive):
            report(say("exit.no_arrival", file=to.name, name=way.arrive))
        return exit_named(exits or (), way.arrive)

    def _add(self, encounter: Encounter) -> None:
        map_file, exits = encounter.map.files[0], encounter.map.exits
        if map_file.resolve() not in self._exits:
            self._to_follow.append((map_file, exits))
        self._exits |= dict.fromkeys((encounter.file.resolve(), map_file.resolve()), exits)
        if self._house:
            copy_kinds(encounter.bestiary, self._house)
        self._found += (
            replace(problem, warning=False) if problem.cause.key == "exit.missing" else problem
            for problem in encounter.warnings
        )
