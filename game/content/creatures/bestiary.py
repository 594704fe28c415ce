"""The kinds of creature that an encounter knows, and the creatures made from them."""

from collections import ChainMap
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal, get_args

from pydantic import Field
from yaml import MappingNode, Node, ScalarNode

from game.board.squares import DIRECTIONS, Square
from game.content.creatures.inheritance import inherit, relative_figures, removable_fields, without_removed
from game.content.creatures.shipped_kinds import ShippedKinds
from game.content.forms.reader import Pairs, Reader, fields_of
from game.content.forms.vocabulary import match_word
from game.content.problems import Problem
from game.folders import ASSETS
from game.fuzzy_match import fold
from game.rules.creature import FOES, USUAL_SIDES, Awareness
from game.rules.effects.entries import kinds_summoned
from game.rules.forms import Form, Name
from game.rules.ruleset import Ruleset
from game.rules.turns.deployment import Recruit
from game.text import name_from_key, say, term

MOST_ANCESTORS = 20
Compass = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]
_ADVICE = {"speed": say("sheet.speed"), "fast_healing": say("effect.misprint.fast_healing")}
Entry = tuple[Reader, Node]
"""A kind as written, and the reader of the file that it is in."""


class StartState(Form):
    """Where and how a creature starts: the fields that are not part of its sheet."""

    side: Name | None = None
    at: tuple[int, int] | None = None
    hidden: bool = False
    facing: Compass | None = None
    wounds: Annotated[int, Field(ge=0, le=9999)] = 0
    awareness: Literal["unaware", "alert", "calm"] = "unaware"


class Bestiary:
    """Kinds are read only when used, so a large bestiary costs little."""

    def __init__(self, rules: Ruleset, reader: Reader | None = None) -> None:
        """`reader` gathers the mistakes that a GM's tables may cause in our own kinds."""
        self.rules = rules
        self.fields = [*fields_of(StartState), *fields_of(rules.sheet_form)]
        self._removable = removable_fields(rules.sheet_form)
        ours = replace(reader or Reader(), file=ASSETS / "rules" / rules.name / "bestiary.yaml")
        self._shipped = ShippedKinds(ours)
        self._checked: dict[str, tuple[Recruit | None, list[Problem]]] = {}
        self._own: dict[str, Entry] = {}
        self._kinds: Mapping[str, Entry] = ChainMap(self._own, self._shipped)  # type: ignore[arg-type]
        self._sides = list(USUAL_SIDES)
        rules.sheet_of_kind = self._sheet_of_kind

    def add(self, reader: Reader, root: Node) -> Pairs:
        """Returns the kinds added. Each replaces the one of that name, whatever its case and accents."""
        added: Pairs = {}
        self._checked.clear()
        spellings = {fold(kind): kind for kind in self._kinds}
        for typed, node in reader.pairs(root).items():
            if (kind := spellings.setdefault(fold(typed), typed)) in added:
                reader.error(node, say("form.repeated", word=typed))
            if side := self._pairs(reader, node).get("side"):
                reader.warn(side, say("sheet.side_of_kind", kind=typed))
            added[kind], self._own[kind] = node, (reader, node)
        return added

    def kinds(self) -> list[str]:
        return list(self._kinds)

    def own_kinds(self) -> Pairs:
        """The GM's, as written."""
        return {kind: node for kind, (_, node) in self._own.items()}

    def creature_pairs(self, reader: Reader, entry: Node) -> Pairs:
        """The fields of a creature, which may be written as the name of its kind alone."""
        return self._pairs(reader, entry) if isinstance(entry, MappingNode) else {"kind": entry}

    def ancestry(self, typed: str) -> list[str]:
        """The kind that a name means, the one that it starts from, and so on."""
        kind = match_word(typed, self._kinds)
        return [name for name, _ in (self._lineage(kind) if kind else None) or ()]

    def inherited(self, kind: str) -> dict[str, Any] | None:
        """The fields that a kind gives, its ancestors' included. None if those cannot be traced."""
        if (lineage := self._lineage(kind)) is None:
            return None
        values: dict[str, Any] = {}
        for ancestor, (reader, node) in reversed(lineage):
            portrait = ASSETS / "portraits" / f"{ancestor}.svg"
            if ancestor != kind and ancestor in self._shipped and portrait.is_file():
                values.setdefault("portrait", ancestor)
            pairs = self._pairs(reader, node)
            values.pop("name", None)
            for form in (StartState, self.rules.sheet_form):
                values = inherit(values, reader.raw_fields(node, pairs, form).values)
        return {name: value for name, value in values.items() if name not in ("kind", "side")}

    def written_text(self, kind: str, field: str) -> str | None:
        """One of a kind's own fields, unchecked, which is far quicker than reading the kind."""
        node = self._pairs(Reader(), self._kinds[kind][1]).get(field)
        return node.value.strip() if isinstance(node, ScalarNode) else None

    def recruit_of_kind(self, kind: str) -> Recruit | None:
        return self._recruit_of(*self._kinds[kind], kind)

    def checked_kind(self, kind: str) -> tuple[Recruit | None, list[Problem]]:
        """With its errors, for a kind that is first read long after its file was."""
        if kind not in self._checked:
            reader, node = self._kinds[kind]
            recruit = self._recruit_of(reader := replace(reader, problems=[]), node, kind)
            errors = [problem for problem in reader.problems if not problem.warning]
            self._checked[kind] = None if errors else recruit, errors
        return self._checked[kind]

    def _recruit_of(self, reader: Reader, node: Node, kind: str) -> Recruit | None:
        # Its own fields are given again, so that a mistake in one is reported with its line.
        own = {name: value for name, value in self._pairs(reader, node).items() if name != "side"}
        found = self.recruit(reader, node, own | {"kind": ScalarNode("", kind, node.start_mark)}, FOES)
        return found[0] if found else None

    def recruit(
        self, reader: Reader, node: Node, pairs: Pairs, side: str
    ) -> tuple[Recruit, Square | None] | None:
        """A creature from its fields and those of its kind, and its square if it has one."""
        form, tables = self.rules.sheet_form, self.rules.tables
        raw_sheet, raw_start = (reader.raw_fields(node, pairs, each) for each in (form, StartState))
        for mistake in (relative := list(relative_figures(raw_sheet.nodes | raw_start.nodes))):
            reader.error(*mistake)
        named, values, kind, own_fields = "name" in pairs, raw_sheet.values, None, replace(raw_sheet)
        if isinstance(typed := values.get("kind"), str):
            if (kind := match_word(typed, self._kinds)) is None:
                reader.unknown(pairs["kind"], "sheet.unknown_kind", typed, self._kinds)
            if kind is None or (base := self.inherited(kind)) is None:
                reader.validate(form, raw_sheet, tables, partial=True)
                return None
            named = named and node is not self._kinds[kind][1]
            raw_start.values = {n: base.pop(n) for n in fields_of(StartState) if n in base} | raw_start.values
            values = inherit({"name": name_from_key(kind)} | base, values) | {"kind": kind}
        raw_sheet.values = without_removed(values, self._removable)
        earlier = len(reader.problems)
        if (sheet := reader.validate(form, raw_sheet, tables)) is None and (
            inherited := self._errors_above(kind, node)
        ):
            # A kind's mistake is told at its own line, and not again for each creature that has it.
            reader.problems[earlier:] = [each for each in inherited if each not in reader.problems[:earlier]]
            reader.validate(form, own_fields, tables, partial=True)
        start = reader.validate(StartState, raw_start)
        if sheet is None or start is None or relative:
            return None
        if '"summon"' in (sheet_json := sheet.to_json()):
            self._check_summons(reader, node, sheet)
        for warning in sheet.warnings():
            reader.warn(node, warning)
        recruit = Recruit(
            sheet.name if named else term(sheet.name),
            self._side(start.side or side),
            sheet_json,
            start.at or (0, 0),
            start.hidden,
            DIRECTIONS[get_args(Compass).index(start.facing)] if start.facing else None,
            start.wounds,
            awareness=Awareness(start.awareness),
        )
        return recruit, start.at

    def _errors_above(self, kind: str | None, node: Node) -> list[Problem]:
        """Those of the nearest of the GM's kinds that an entry starts from."""
        for name, entry in (self._lineage(kind) if kind else None) or ():
            if entry[1] is not node and self._own.get(name) is entry:
                return self.checked_kind(name)[1]
        return []

    def _sheet_of_kind(self, typed: str) -> str | None:
        recruit = self.recruit_of_kind(kind) if (kind := match_word(typed, self._kinds)) else None
        return recruit.sheet_json if recruit else None

    def _check_summons(self, reader: Reader, node: Node, sheet: Form) -> None:
        for kind in sorted(kinds_summoned([sheet])):
            if not match_word(kind, self._kinds):
                reader.unknown(node, "sheet.unknown_kind", kind, self._kinds)

    def _pairs(self, reader: Reader, node: Node) -> Pairs:
        return reader.pairs(node, self.fields, _ADVICE, self._removable)

    def _lineage(self, kind: str) -> list[tuple[str, Entry]] | None:
        """A kind, the one that it starts from, and so on. One that names itself means ours of that name."""
        lineage = [(kind, self._kinds[kind])]
        while True:
            child, (reader, node) = lineage[-1]
            if (stated := self._pairs(reader, node).get("kind")) is None:
                return lineage
            typed = stated.value.strip() if isinstance(stated, ScalarNode) else "?"
            parent = match_word(typed, kinds := self._kinds)
            if parent == child and (ours := match_word(typed, self._shipped)):
                parent, kinds = ours, self._shipped
            if parent is None:
                reader.unknown(stated, "sheet.unknown_kind", typed, kinds)
                return None
            if (parent, kinds[parent]) in lineage:
                reader.error(stated, say("sheet.kind_circle", kind=child))
                return None
            if len(lineage) > MOST_ANCESTORS:
                reader.error(stated, say("sheet.kind_depth", limit=MOST_ANCESTORS))
                return None
            lineage.append((parent, kinds[parent]))

    def _side(self, typed: str) -> str:
        """One side however it is spelt: `Héros` must not end up fighting `heroes`."""
        if (side := match_word(typed, self._sides)) is None:
            self._sides.append(typed)
        return side or typed
