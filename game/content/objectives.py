"""Reads an encounter's objectives, and checks that their creatures and places exist."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Annotated, Any

from pydantic import Field
from yaml import MappingNode, Node

from game.board.board import Board
from game.board.paths import fits
from game.board.squares import Square
from game.board.terrain import Passage
from game.catalogue import LANGUAGES, Catalogue
from game.content.encounter import Encounter
from game.content.forms.reader import Reader, fields_of
from game.content.forms.vocabulary import match_word, unknown_word
from game.fuzzy_match import fold
from game.rules.forms import Form, Name
from game.rules.objectives import MOST_ROUNDS, Kind, Objective
from game.rules.vision.name_numbers import answers_to, unique_name
from game.text import Phrase, Text, say, term

Rounds = Annotated[int, Field(ge=1, le=MOST_ROUNDS)]
Place = tuple[int, ...] | Name
"""A square, or a room's name."""
Names = Annotated[tuple[Name, ...], Field(max_length=20)]


class HoldEntry(Form):
    room: Place
    rounds: Rounds


class ObjectiveEntries(Form):
    reach: Place | None = None
    fell: Names | Name = ()
    hold: HoldEntry | None = None
    survive: Rounds | None = None
    protect: Names | Name = ()
    unhurt: Names | Name = ()
    unseen: bool = False
    within: Rounds | None = None


class _UnusableError(Exception):
    def __init__(self, cause: Text) -> None:
        self.cause = cause


def read_objectives(reader: Reader, node: Node, encounter: Encounter) -> tuple[Objective, ...]:
    """They are one mapping, or a list of them, which lets a kind come twice."""
    found: list[Objective] = []
    for entry in reader.items(node):
        _refuse_blanks(reader, entry)
        raw = reader.raw_node(entry, ObjectiveEntries)
        if (entries := reader.validate(ObjectiveEntries, raw)) is None:
            continue
        for kind in raw.values:
            try:
                for objective in _objectives_of(kind, entries, encounter):
                    found.append(objective)
                    if cause := already_there(objective, encounter):
                        reader.warn(raw.nodes[kind,], cause)
            except _UnusableError as error:
                reader.error(raw.nodes[kind,], error.cause)
    if cause := contradiction(found):
        reader.error(node, cause)
    return tuple(found)


def contradiction(objectives: Sequence[Objective]) -> Text | None:
    """Why they could never all be met."""
    limit = min((each.rounds for each in objectives if each.kind == "within"), default=MOST_ROUNDS)
    if slow := next((each for each in objectives if each.kind != "within" and each.rounds > limit), None):
        return say("objective.too_slow", objective=slow.label, rounds=limit)
    felled = [objective.name for objective in objectives if objective.kind == "fell"]
    both = next((each for each in objectives if each.kind == "protect" and each.name in felled), None)
    return say("objective.fell_and_protect", name=both.name) if both else None


def square_refusal(board: Board, square: Square) -> Text | None:
    where = f"[{square[0]}, {square[1]}]"
    if square not in board:
        return say("objective.off_map", square=where, width=board.width, height=board.height)
    inside = say(f"terrain.in.{board.terrain(square).name.lower()}")
    return None if _can_stand(board, square) else say("objective.in_terrain", square=where, terrain=inside)


def still_possible(objectives: Sequence[Objective], encounter: Encounter) -> tuple[Objective, ...]:
    """Without those that name a creature who has since been removed or renamed."""
    names = [name for name, _ in names_on_board(encounter)] if objectives else []
    return tuple(o for o in objectives if not o.names_creatures or any(answers_to(n, o.name) for n in names))


def as_written(objectives: Sequence[Objective]) -> dict[str, Any] | list[dict[str, Any]] | None:
    """What `read_objectives` reads back, as text, lists and mappings."""
    entries: list[dict[str, Any]] = []
    for each in objectives:
        named = _catalogues()[0](each.name) or [str(n) for square in each.squares for n in square]
        rounds = str(each.rounds) if each.rounds else "true"
        entries.append(
            {each.kind: {"room": named, "rounds": rounds} if each.kind == "hold" else named or rounds}
        )
    merged = {kind: value for entry in entries for kind, value in entry.items()}
    return entries if len(merged) < len(entries) else merged or None


def room_squares(board: Board, name: str) -> tuple[Square, ...]:
    """Those that can be stood on, in every room of that name."""
    squares = {square for room in board.rooms if room.name == name for square in room.squares}
    return tuple(sorted(square for square in squares if _can_stand(board, square)))


def already_there(objective: Objective, encounter: Encounter) -> Text | None:
    """Why a place to reach would end the battle before it began."""
    party = encounter.party
    there = (r for r in encounter.recruits if r.side == party and r.at in objective.squares)
    hero = next(there, None) if objective.kind == "reach" else None
    return say("objective.already_there", name=hero.name) if hero else None


def _refuse_blanks(reader: Reader, entry: Node) -> None:
    """Elsewhere a blank field is one left out. Here it would quietly change how the battle is won."""
    for key, value in entry.value if isinstance(entry, MappingNode) else ():
        is_blank = not value.value and not getattr(value, "style", None)
        if is_blank and match_word(str(key.value), fields_of(ObjectiveEntries)):
            reader.error(key, say("objective.blank", word=key.value))


def _objectives_of(kind: Kind, entries: ObjectiveEntries, encounter: Encounter) -> Iterator[Objective]:
    board = encounter.map.board
    if not (value := getattr(entries, kind)):
        return
    match kind:
        case "reach":
            yield Objective(kind, *_place(board, value))
        case "hold":
            yield Objective(kind, *_place(board, value.room), value.rounds)
        case "survive" | "within":
            yield Objective(kind, rounds=value)
        case "unseen":
            yield Objective(kind)
        case _:
            for name in _creature_names(kind, value, encounter):
                yield Objective(kind, name)


def _place(board: Board, written: Sequence[int] | str) -> tuple[Phrase, tuple[Square, ...]]:
    if isinstance(written, str):
        rooms = list(dict.fromkeys(room.name for room in board.rooms if room.name))
        shown = (
            room for room in rooms for say_in in _catalogues() if fold(say_in(term(room))) == fold(written)
        )
        if name := match_word(written, rooms) or next(shown, None):
            if not (squares := room_squares(board, name)):
                raise _UnusableError(say("objective.no_floor", name=name))
            return term(name), squares
        if not (numbers := re.fullmatch(r"\(?(-?\d+)[,;x\s]+(-?\d+)\)?", written)):
            no_rooms = say("objective.no_rooms", word=written)
            raise _UnusableError(unknown_word("objective.no_room", written, rooms) if rooms else no_rooms)
        written = [int(number) for number in numbers.groups()]
    if len(written) != 2:
        raise _UnusableError(say("objective.not_a_square"))
    if cause := square_refusal(board, square := (written[0], written[1])):
        raise _UnusableError(cause)
    return "", (square,)


def _can_stand(board: Board, square: Square) -> bool:
    return fits(board, square, 1, Passage.CLIMB) or any(square in door.squares for door in board.doors)


def _creature_names(kind: Kind, written: Sequence[str] | str, encounter: Encounter) -> Iterator[Phrase]:
    """A name may be typed as either language shows it."""
    named = names_on_board(encounter)
    spellings = {fold(translate(name)): name for translate in _catalogues() for name, _ in named}
    if isinstance(written, str):
        written = [written] if fold(written) in spellings else written.split(",")
    for typed in filter(None, map(str.strip, written)):
        if (name := spellings.get(fold(typed))) is None:
            known = [_catalogues()[0](name) for name, _ in named if not _is_numbered(name)]
            raise _UnusableError(unknown_word("objective.nobody", typed, known))
        sides = {side for other, side in named if answers_to(other, name)}
        if kind == "fell" and encounter.party in sides:
            raise _UnusableError(say("objective.own_side", name=name))
        yield name


def names_on_board(encounter: Encounter) -> list[tuple[Phrase, str]]:
    """Each one's side, and the name that it will have on the board: Goblin, Goblin 2."""
    recruits = sorted((*encounter.recruits, *encounter.unplaced), key=lambda recruit: recruit.hidden)
    names: list[Phrase] = []
    for recruit in recruits:
        names.append(unique_name(recruit.name, names))
    return [(name, recruit.side) for name, recruit in zip(names, recruits, strict=True)]


def _is_numbered(name: Phrase) -> bool:
    return isinstance(name, Text) and name.key == "numbered"


@cache
def _catalogues() -> list[Catalogue]:
    return [Catalogue(language) for language in LANGUAGES]
