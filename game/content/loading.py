"""Reads an encounter from its YAML file, or from a map alone."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field
from yaml import MappingNode, Node, ScalarNode

from game.content.battlemap import BattleMap, FlawedMapError
from game.content.creatures.bestiary import Bestiary
from game.content.encounter import Encounter
from game.content.encounter_builder import EncounterBuilder
from game.content.exits import missing_destinations
from game.content.forms.reader import Pairs, Reader, fields_of, overlay
from game.content.forms.vocabulary import match_word
from game.content.forms.yaml_file import read_yaml
from game.content.maps import load_map
from game.content.maps.files import is_file
from game.content.maps.picture_map import Squares
from game.content.objectives import read_objectives
from game.content.problems import FileRefusedError, Problem
from game.content.rules_tables import read_tables
from game.folders import MAPS
from game.rules.forms import Form, Name
from game.rules.ruleset import Ruleset
from game.rules.rulesets import DEFAULT, ruleset_named, ruleset_names
from game.rules.sheet import Options
from game.text import say, term

YAML_SUFFIXES = (".yaml", ".yml")
_OPTIONS_OF_A_MAP = {"fog", "sight", "lighting", "opening"}
"""They describe a place, so unlike house rules they do not follow the party to the next."""
FileName = Annotated[str, Field(min_length=1, max_length=500)]


class EncounterHeader(Form):
    """The fields of an encounter that mean the same under every ruleset."""

    name: Name | None = None
    description: Annotated[str, Field(max_length=2000)] = ""
    difficulty: Literal["easy", "fair", "hard", "deadly"] | None = None
    map: FileName | None = None
    squares: Annotated[tuple[int, ...], Field(min_length=1, max_length=2)] | None = None
    rules: Name | None = None
    party: FileName | None = None
    bestiary: FileName | None = None


ENCOUNTER_FIELDS = (*fields_of(EncounterHeader), "options", "tables", "creatures", "objectives")


def shipped_battles() -> list[Path]:
    return sorted(MAPS.glob("*.yaml"))


def shipped_adventure() -> Path:
    """The encounter that it begins with."""
    return MAPS / "hollowmere" / "mill.yaml"


def load_encounter(
    path: Path,
    rules: str | None = None,
    squares: Squares | None = None,
    bestiary: Bestiary | None = None,
    *,
    thorough: bool = False,
    every_kind: bool = False,
    house: Bestiary | None = None,
    edited_map: BattleMap | None = None,
) -> Encounter:
    """`rules` overrides the file's. So does a `bestiary`, which brings its ruleset, house rules and all.

    `house` has the kinds and the house rules of an adventure that it joins, and its own are laid over them.
    `thorough` decodes the map's pictures too, and `every_kind` reads the GM's kinds that no creature uses.
    An `edited_map` stands in for the map's file. Raises FileRefusedError with every problem found.
    """

    def read_map(file: Path) -> BattleMap:
        return edited_map or _load_map(file, squares, thorough)

    reader, pairs, header = Reader(path), Pairs(), EncounterHeader()
    if path.suffix.lower() in YAML_SUFFIXES:
        header, pairs = read_header(reader, root := read_yaml(path))
        if header.map is None and isinstance(root, MappingNode):
            reader.error(root, say("form.missing", field="map"))
        if header.squares and not squares:
            squares = header.squares[0], header.squares[1] if header.squares[1:] else None
        battlemap = reader.load_linked(pairs.get("map"), read_map)
    else:
        battlemap = read_map(path)
    map_reader = replace(reader, file=next(iter(reader.linked_files), path))
    reader.problems += battlemap.warnings if battlemap else ()

    rules = (
        rules or header.rules or (battlemap and battlemap.rules) or (house.rules.name if house else DEFAULT)
    )
    if bestiary is None:
        bestiary = Bestiary(
            read_ruleset(reader, rules, pairs, battlemap, house.rules if house else None), reader
        )
    if house:
        copy_kinds(house, bestiary)
    builder = EncounterBuilder(bestiary, battlemap)
    if own_kinds := reader.open_linked(pairs.get("bestiary")):
        builder.add_kinds(*own_kinds, every_kind=every_kind)
    if battlemap:
        builder.add_map_objects(map_reader, battlemap)
    if "creatures" in pairs:
        builder.add_list(reader, pairs["creatures"])
    if party := reader.open_linked(pairs.get("party")):
        builder.add_party(*party)
    builder.place_heroes()
    builder.check_sides()
    reader.refuse_if_errors()
    battlemap = battlemap or reader.refuse()
    encounter = Encounter(
        path,
        term(header.name) if header.name else path.stem,
        bestiary.rules,
        battlemap,
        bestiary,
        term(header.description),
        tuple(builder.placed),
        tuple(builder.unplaced),
        tuple(builder.traps),
        {**battlemap.handouts, **builder.portraits},
        party[0].file if party else None,
        (
            *reader.problems,
            *builder.warnings(path, battlemap),
            *missing_destinations(map_reader.file, battlemap),
        ),
        tuple(dict.fromkeys((path, *reader.linked_files, *battlemap.files))),
        builder.party_side,
    )
    if "objectives" not in pairs:
        return encounter
    # They are read last, since a creature that was refused would seem to be missing.
    earlier = len(reader.problems)
    objectives = read_objectives(reader, pairs["objectives"], encounter)
    reader.refuse_if_errors()
    return replace(
        encounter, objectives=objectives, warnings=(*encounter.warnings, *reader.problems[earlier:])
    )


def copy_kinds(source: Bestiary, target: Bestiary) -> None:
    """The GM's own kinds, whose mistakes were reported when they were first read."""
    kinds = [(ScalarNode("", kind), node) for kind, node in source.own_kinds().items()]
    target.add(Reader(), MappingNode("", kinds))


def read_header(reader: Reader, root: Node) -> tuple[EncounterHeader, Pairs]:
    """An encounter's header, and all its fields."""
    advice = {name: say("form.is_an_option", word=name) for name in fields_of(Options)}
    pairs = reader.pairs(root, ENCOUNTER_FIELDS, advice)
    raw = reader.raw_fields(root, pairs, EncounterHeader)
    # A mistake in the header must not hide those of the creatures.
    usable = {key: text for key in ("map", "rules") if isinstance(text := raw.values.get(key), str)}
    return reader.validate(EncounterHeader, raw) or EncounterHeader().model_copy(update=usable), pairs


def read_ruleset(
    reader: Reader,
    typed: str,
    pairs: Pairs | None = None,
    battlemap: BattleMap | None = None,
    house: Ruleset | None = None,
) -> Ruleset:
    """The ruleset of that name, with the `options` and `tables` of `pairs` over those of the `house`."""
    pairs = pairs or {}
    if (name := match_word(typed, ruleset_names())) is None:
        reader.unknown(pairs.get("rules"), "form.unknown_value", typed, ruleset_names())
        reader.refuse()
    if house and name != house.name:
        reader.error(
            None, say("travel.other_rules", ours=say(f"rules.{house.name}"), theirs=say(f"rules.{name}"))
        )
        reader.refuse()
    rules, changes = ruleset_named(name), pairs.get("tables")
    raw = reader.raw_node(pairs.get("options"), rules.options_form)
    if battlemap and isinstance(raw.values, dict):
        for option, value in (("base_movement", battlemap.base_movement), ("lighting", battlemap.lighting)):
            if value is not None:
                raw.values.setdefault(option, value)
    if house and isinstance(raw.values, dict):
        raw.values = overlay(
            house.options.model_dump(mode="json", by_alias=True, exclude=_OPTIONS_OF_A_MAP), raw.values
        )
    options = reader.validate(rules.options_form, raw) or rules.options_form()
    if isinstance(changes, ScalarNode):
        reader, changes = reader.open_linked(changes) or reader.refuse()
    return rules(options, read_tables(rules, reader, changes, house.tables if house else None))


def _load_map(file: Path, squares: Squares | None, thorough: bool) -> BattleMap:
    """Its errors, if any, are among its warnings."""
    if not is_file(file):
        raise FileRefusedError(Problem(file, say("file.missing")))
    try:
        return load_map(file, squares, thorough=thorough)
    except FlawedMapError as flawed:
        return flawed.partial_map
