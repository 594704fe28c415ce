"""A ruleset as an encounter sets it up: its tables, and the kinds of creature that it knows."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field
from yaml import Node, ScalarNode

from game.board.squares import DIRECTIONS, Square
from game.content.reader import Draft, Reader, fields_of, overlay
from game.content.yaml_file import read_yaml
from game.folders import ASSETS
from game.rules.creature import HEROES
from game.rules.deployment import Recruit
from game.rules.ruleset import Ruleset
from game.rules.sheet import Form, Name
from game.spelling import nearest
from game.text import say, term

FOES = "foes"
COMPASS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")


class Posting(Form):
    """Where and how a creature starts: the fields that are not part of its sheet."""

    side: Name | None = None
    at: tuple[int, int] | None = None
    hidden: bool = False
    facing: Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"] | None = None
    wounds: Annotated[int, Field(ge=0, le=9999)] = 0


def shipped(rules: type[Ruleset], name: str) -> Path:
    return ASSETS / "rules" / rules.name / name


def read_tables(rules: type[Ruleset], reader: Reader, changes: Node | None) -> Draft:
    """The ruleset's own tables, with a GM's changes laid over them."""
    draft = reader.draft(changes, rules.tables_form) if changes else Draft({})
    own = reader.draft(read_yaml(shipped(rules, "tables.yaml")), rules.tables_form)
    return Draft(overlay(own.values, draft.values), draft.nodes)


class Bestiary:
    """Kinds are read only when used, so a large bestiary costs little."""

    def __init__(self, rules: Ruleset, reader: Reader) -> None:
        self.rules = rules
        self.fields = [*fields_of(Posting), *fields_of(rules.sheet_form)]
        self._kinds: dict[str, tuple[Reader, Node]] = {}
        self._sides = [HEROES, FOES]
        own = shipped(type(rules), "bestiary.yaml")
        self.add(Reader(own, reader.problems, reader.words), read_yaml(own))

    def add(self, reader: Reader, root: Node) -> list[str]:
        kinds = reader.pairs(root)
        self._kinds.update({kind: (reader, node) for kind, node in kinds.items()})
        return list(kinds)

    def kinds(self) -> list[str]:
        return list(self._kinds)

    def entry(self, kind: str) -> tuple[Reader, Node]:
        return self._kinds[kind]

    def recruit_of_kind(self, kind: str) -> Recruit | None:
        reader, node = self._kinds[kind]
        own = reader.pairs(node, self.fields) | {"kind": ScalarNode("", kind, node.start_mark)}
        found = self.recruit(reader, node, own, FOES)
        return found[0] if found else None

    def recruit(
        self, reader: Reader, node: Node, pairs: dict[str, Node], side: str
    ) -> tuple[Recruit, Square | None] | None:
        """A creature from its fields and those of its kind, and its square if it has one."""
        sheet, posting = (
            reader.draft_of(node, pairs, self.rules.sheet_form),
            reader.draft_of(node, pairs, Posting),
        )
        named = "name" in pairs
        if isinstance(typed := sheet.values.get("kind"), str):
            if (kind := reader.words.match(typed, self._kinds)) is None:
                reader.unknown(pairs["kind"], "sheet.unknown_kind", typed, self._kinds)
                reader.validate(self.rules.sheet_form, sheet, self.rules.tables, partial=True)
                return None
            home, entry = self._kinds[kind]
            inherited = home.pairs(entry, self.fields)
            named = named and pairs["name"] is not inherited.get("name")
            base = {"name": kind.replace("_", " ").capitalize()} | home.draft_of(
                entry, inherited, self.rules.sheet_form
            ).values
            sheet.values = overlay(base, sheet.values) | {"kind": kind}
            posting.values = home.draft_of(entry, inherited, Posting).values | posting.values
        read_sheet = reader.validate(self.rules.sheet_form, sheet, self.rules.tables)
        post = reader.validate(Posting, posting)
        if read_sheet is None or post is None:
            return None
        recruit = Recruit(
            read_sheet.name if named else term(read_sheet.name),
            self._side(reader, post.side or side, pairs.get("side", node)),
            read_sheet.card(),
            post.at or (0, 0),
            post.hidden,
            DIRECTIONS[COMPASS.index(post.facing)] if post.facing else None,
            post.wounds,
        )
        return recruit, post.at

    def _side(self, reader: Reader, typed: str, node: Node) -> str:
        """One side however it is spelt: `Héros` must not end up fighting `heroes`."""
        side = reader.words.match(typed, self._sides)
        if side is None:
            self._sides.append(typed)
            if near := nearest(typed, (HEROES, FOES), 0.8):
                doubt = reader.place(node, say("sheet.new_side", word=typed, near=near))
                reader.problems.append(replace(doubt, warning=True))
        return side or typed
