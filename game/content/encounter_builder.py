"""Gathers an encounter's creatures and traps from its map, its own list and its party."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from yaml import MappingNode, Node, ScalarNode
from yaml.representer import SafeRepresenter

from game.board.paths import Reach, Walker, fits, route
from game.board.squares import Square, footprint
from game.board.terrain import Passage, Terrain
from game.content.battlemap import BattleMap, Marker
from game.content.creatures.bestiary import Bestiary, StartState
from game.content.creatures.portraits import add_portrait, read_portrait, shipped_portraits
from game.content.creatures.side_typos import likely_meant
from game.content.forms.reader import Pairs, Reader, fields_of
from game.content.forms.vocabulary import match_word
from game.content.problems import Problem
from game.fuzzy_match import fold
from game.rules.battle import MOST_CREATURES, Trap
from game.rules.creature import FOES, HEROES, NEUTRAL, are_hostile
from game.rules.sheet import Sheet, Skill
from game.rules.turns.deployment import Recruit
from game.text import Phrase, Text, say, term

PARTY_FIELDS = ("name", "rules", "creatures")


class EncounterBuilder:
    def __init__(self, bestiary: Bestiary, battlemap: BattleMap | None) -> None:
        """Without a map, sheets are still checked, so that all of a file's mistakes come at once."""
        self.bestiary, self.map = bestiary, battlemap
        self.placed: list[Recruit] = []
        self.unplaced: list[Recruit] = []
        self.traps: list[Trap] = []
        self.portraits: dict[str, bytes] = {}
        self.party_side: str | None = None
        """The side of most of the party file's creatures."""
        self._first_of_side: dict[str, tuple[Reader, Node]] = {}
        self._occupants: dict[Square, tuple[Phrase, Sheet]] = {}
        self._pictures: dict[tuple[Path, str], bytes | None] = {}
        """By the file that names each, and its name there, so that it is read once."""
        self._unread_kinds: dict[str, tuple[Reader, Node]] = {}

    def add_kinds(self, reader: Reader, root: Node, *, every_kind: bool) -> list[Recruit]:
        """Add a GM's bestiary. Without `every_kind`, only those with a picture to load are read now."""
        kinds = self.bestiary.add(reader, root)
        self._unread_kinds |= {kind: (reader, node) for kind, node in kinds.items()}
        pictured = (k for k, node in kinds.items() if _names_file(self.bestiary.creature_pairs(reader, node)))
        return [recruit for kind in (kinds if every_kind else pictured) if (recruit := self._read_kind(kind))]

    def add_map_objects(self, reader: Reader, battlemap: BattleMap) -> None:
        if len(battlemap.creatures) > MOST_CREATURES:
            reader.error(None, say("sheet.too_many", limit=MOST_CREATURES))
            return
        for marker in battlemap.creatures:
            fields = dict(marker.properties)
            stated = any(value and match_word(key, ["kind"]) for key, value in fields.items())
            if not stated and match_word(marker.name, self.bestiary.kinds()):
                fields["kind"] = marker.name
            here, node, pairs = _read_marker(reader, marker, fields, self.bestiary.fields)
            if marker.name and (stated or "kind" not in pairs):
                pairs.setdefault("name", ScalarNode("", marker.name))
            if "at" in pairs:
                here.warn(node, say("sheet.drawn_at"))
            pairs["at"] = SafeRepresenter().represent_data(list(marker.squares[0]))
            if "kind" in pairs or "hp" in pairs:
                self._add(here, node, pairs, FOES)
            else:
                here.error(node, say("sheet.no_kind"))
        form, tables = self.bestiary.rules.trap_form, self.bestiary.rules.tables
        for marker in battlemap.traps:
            here, node, pairs = _read_marker(reader, marker, marker.properties, [*fields_of(form), "hidden"])
            sheet = here.validate(form, here.raw_fields(node, pairs, form), tables)
            start = here.validate(StartState, here.raw_fields(node, pairs, StartState))
            if sheet and start:
                name, hidden = term(marker.name) if marker.name else say("trap"), "hidden" not in pairs
                self.traps.append(Trap(name, marker.squares, sheet.to_json(), hidden or start.hidden))

    def add_list(self, reader: Reader, node: Node, side: str = FOES) -> None:
        entries = reader.items(node)
        if len(entries) + len(self.placed) + len(self.unplaced) > MOST_CREATURES:
            reader.error(node, say("sheet.too_many", limit=MOST_CREATURES))
            return
        for entry in entries:
            self._add(reader, entry, self.bestiary.creature_pairs(reader, entry), side)

    def add_party(self, reader: Reader, root: Node) -> None:
        pairs = reader.pairs(root, PARTY_FIELDS) if isinstance(root, MappingNode) else {"creatures": root}
        stated, ours = pairs.get("rules"), self.bestiary.rules.name
        if isinstance(stated, ScalarNode) and not match_word(stated.value, [ours]):
            reader.warn(stated, say("sheet.party_rules", word=stated.value[:60], rules=ours))
        if creatures := pairs.get("creatures"):
            placed, unplaced = len(self.placed), len(self.unplaced)
            self.add_list(reader, creatures, HEROES)
            sides = [recruit.side for recruit in (*self.unplaced[unplaced:], *self.placed[placed:])]
            self.party_side = max((s for s in sides if s != NEUTRAL), key=sides.count, default=None)

    def place(self, recruit: Recruit) -> Recruit:
        sheet = self._sheet(recruit)
        self.placed.append(recruit)
        self._occupants.update(dict.fromkeys(footprint(recruit.at, sheet.size), (recruit.name, sheet)))
        return recruit

    def place_at_start(self, recruit: Recruit) -> Recruit | None:
        """On a start square, or beside them once those run out. None if there is no room."""
        sheet = self._sheet(recruit)
        free = (at for at in self._start_squares() if not self._refusal(recruit.name, sheet, at, share=False))
        return self.place(replace(recruit, at=at)) if (at := next(free, None)) else None

    def place_heroes(self) -> None:
        party = (HEROES, self.party_side)
        self.unplaced = [r for r in self.unplaced if not (r.side in party and self.place_at_start(r))]

    def check_sides(self) -> None:
        """Warn of each side that looks like a typo for another, where it is first written."""
        for side, meant in likely_meant(Counter(recruit.side for recruit in (*self.placed, *self.unplaced))):
            reader, node = self._first_of_side[side]
            reader.warn(node, say("sheet.new_side", word=side, near=meant))

    def warnings(self, file: Path, battlemap: BattleMap) -> Iterator[Problem]:
        for recruit in self.unplaced:
            yield Problem(file, say("sheet.unplaced", name=recruit.name), warning=True)
        board = battlemap.board
        if blocked := next((at for at in battlemap.starts if not fits(board, at, 1, Passage.WALK)), None):
            yield Problem(file, say("sheet.bad_start"), square=blocked, warning=True)
        # Any door may be opened in the end, if only by the GM.
        opened = replace(board, doors=tuple(replace(door, open=True) for door in board.doors))
        for side in list(dict.fromkeys(r.side for r in self.placed if r.side != NEUTRAL))[:-1]:
            foes = [recruit.at for recruit in self.placed if are_hostile(recruit.side, side)]
            own = [recruit.at for recruit in self.placed if recruit.side == side]
            if not any(route(opened, Walker(at), foes) is not None for at in own[:8]):
                yield Problem(file, say("sheet.apart", side=side), square=own[0], warning=True)

    def _read_kind(self, kind: str) -> Recruit | None:
        """Report the mistakes of one of the GM's kinds at their own lines, and load its picture."""
        reader, node = self._unread_kinds.pop(kind)
        recruit = self.bestiary.recruit_of_kind(kind)
        return recruit and self._with_portrait(reader, node, recruit)

    def _add(self, reader: Reader, node: Node, pairs: Pairs, side: str) -> None:
        if self._unread_kinds and isinstance(typed := pairs.get("kind"), ScalarNode):
            for kind in self.bestiary.ancestry(typed.value.strip()):
                if kind in self._unread_kinds:
                    self._read_kind(kind)
        if (found := self.bestiary.recruit(reader, node, pairs, side)) is None:
            # Its square may be wrong as well, and is worth reporting at the same time.
            start = reader.validate(StartState, reader.raw_fields(node, pairs, StartState))
            anyone = Sheet(name="?", hp=1, skills=(Skill(name="place_anywhere"),))
            if start and start.at and (reason := self._refusal(say("sheet.this_creature"), anyone, start.at)):
                reader.error(pairs["at"], reason)
            return
        recruit, at = found
        self._first_of_side.setdefault(recruit.side, (reader, pairs.get("side", node)))
        if "portrait" in pairs:
            recruit = self._with_portrait(reader, pairs["portrait"], recruit)
        if at is None:
            self.unplaced.append(recruit)
        elif reason := self._refusal(recruit.name, self._sheet(recruit), at):
            reader.error(pairs.get("at", node), reason)
        else:
            self.place(recruit)

    def _with_portrait(self, reader: Reader, node: Node, recruit: Recruit) -> Recruit:
        """Load the picture that its sheet names, unless that is one of ours."""
        sheet = self._sheet(recruit)
        if (name := sheet.portrait) is None or fold(name) in shipped_portraits():
            return recruit
        if not Path(name).suffix:
            reader.unknown(node, "form.unknown_value", name, shipped_portraits())
            return recruit
        if not self._pictures.get(key := (reader.file, name)):
            self._pictures[key] = reader.load_linked(ScalarNode("", name, node.start_mark), read_portrait)
        return add_portrait(self.portraits, recruit, sheet, self._pictures[key])

    def _sheet(self, recruit: Recruit) -> Sheet:
        return self.bestiary.rules.read(recruit.sheet_json, self.bestiary.rules.sheet_form)

    def _start_squares(self) -> Iterator[Square]:
        if self.map and self.map.starts:
            yield from self.map.starts
            yield from Reach(self.map.board, Walker(self.map.starts[0]), 12).costs()

    def _refusal(self, name: Phrase, sheet: Sheet, at: Square, *, share: bool = True) -> Text | None:
        """Why a creature cannot start on that square."""
        if self.map is None:
            return None
        board, squares, where = self.map.board, footprint(at, sheet.size), f"[{at[0]}, {at[1]}]"
        if not all(square in board for square in squares):
            return say("sheet.off_map", name=name, square=where, width=board.width, height=board.height)
        on_foot = Passage.CLIMB if sheet.skill("place_anywhere") else Passage.WALK
        passage = Passage.FLY if sheet.fly else on_foot
        if not fits(board, at, sheet.size, passage):
            terrain = next((t for t in map(board.terrain, squares) if t in passage.value), Terrain.WALL)
            inside = say(f"terrain.in.{terrain.name.lower()}")
            return say("sheet.in_terrain", name=name, square=where, terrain=inside)
        for other, its_sheet in (self._occupants[square] for square in squares if square in self._occupants):
            if not share or not sheet.shares_with(its_sheet):
                return say("sheet.shared_square", name=name, other=other, square=where)
        return None


def _names_file(pairs: Pairs) -> bool:
    return "portrait" in pairs and fold(str(pairs["portrait"].value)) not in shipped_portraits()


def _read_marker(
    reader: Reader, marker: Marker, properties: Mapping[str, Any], known: Iterable[str]
) -> tuple[Reader, Node, Pairs]:
    """A map object's properties as if they were YAML, with mistakes located by layer and square."""

    def locate(_: Node | None, cause: Text, *, warning: bool = False) -> Problem:
        return Problem(reader.file, cause, None, marker.layer, marker.squares[0], warning)

    node = SafeRepresenter().represent_data({key: value for key, value in properties.items() if value != ""})
    # Objects often carry properties meant for other tools, so an unknown one is only a warning.
    pairs = replace(reader, make_problem=partial(locate, warning=True)).pairs(node, known)
    return replace(reader, make_problem=locate), node, pairs
