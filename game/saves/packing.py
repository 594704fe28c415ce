"""A game as a save's rows, and back."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic_core import to_json

from game.board.squares import Square
from game.content.maps.files import path_from_text, path_to_text
from game.content.scenery import Scenery
from game.folders import MAPS
from game.play.context import Seating
from game.play.match import Match, Step
from game.rules.adventure import Adventure
from game.rules.battle import Battle
from game.rules.ruleset import Ruleset
from game.rules.rulesets import ruleset_named
from game.saves import codec, from_format_1
from game.saves.expedition import ExpeditionRecord
from game.saves.game import Game, GameMap
from game.saves.rows import Rows
from game.text import Phrase

Report = Callable[[float], object]
"""Is called with the share of the steps that has been read."""


@dataclass
class _MapRecord:
    name: Phrase
    starts: tuple[Square, ...]
    file: str
    map_file: str
    parts: dict[str, int]
    """The number of the blob that holds each part. Maps share the parts that they have in common."""


def pack_game(game: Game) -> Rows:
    facts = _as_json({"rules": game.bestiary.rules.name, "seed": game.match.seed})
    return pack_progress(game, Rows().updated(facts, {}, 0, ()), ())


def pack_progress(game: Game, rows: Rows, packed: Sequence[Step]) -> Rows:
    """`rows`, whose steps are `packed`, with all that play can change brought up to date."""
    match = game.match
    same = min(len(packed), len(match.steps))
    while same and packed[same - 1] is not match.steps[same - 1]:
        same -= 1
    facts: dict[str, object] = {
        "name": game.name,
        "round": match.battle.round,
        "over": match.battle.over and not game.is_adventure,
        "where": game.here.name if match.battle.adventure.left else None,
        "done": match.done,
        "steps": len(match.steps),
        "pending": codec.encode_attempt(match.pending.attempt) if match.pending else None,
        "seating": match.seating,
        "party_file": game.party_file and path_to_text(game.party_file),
        "moved": [(path_to_text(old), path_to_text(new)) for old, new in game.moved.items()],
        "party_records": game.party_records,
        "shipped": path_to_text(MAPS),
    }
    if game.expedition:
        facts["expedition"] = game.expedition
    blobs = _with_prefix("portrait/", game.portraits)
    if f"map/{len(game.maps) - 1}" not in rows.blobs:
        blobs |= _pack_new_maps(game.maps, rows.blobs) | {"bestiary": codec.pack_bestiary(game.bestiary)}
    steps = [codec.encode_step(step) for step in match.steps[same:]]
    return rows.updated(_as_json(facts), blobs, same, steps)


def unpack_game(rows: Rows, report: Report | None = None) -> Game:
    """An older format is first upgraded as plain JSON, one format at a time."""
    facts = {name: json.loads(value) for name, value in rows.facts.items()}
    blobs, json_steps, steps = dict(rows.blobs), list(map(json.loads, rows.steps)), []
    if rows.format < 2:
        from_format_1.upgrade(facts, blobs, json_steps)
    for step in json_steps:
        steps.append(codec.decode_step(step))
        if report:
            report(len(steps) / len(json_steps))
    if not 0 <= facts["done"] <= len(steps):
        raise ValueError("steps are missing")
    maps = _unpack_maps(facts["rules"], blobs)
    empty = Battle(maps[0].rules, maps[0].board, adventure=Adventure(maps))
    match = Match(empty, int(facts["seed"]), codec.decode(Seating, facts["seating"]), steps, facts["done"])
    match.battle_after(len(steps))  # What can be redone must be valid too.
    if facts["pending"]:
        # In the players' view, the app would answer for an unseen creature, and so play on.
        match.for_players = False
        match.reopen(codec.decode_attempt(facts["pending"]))
    moved = {path_from_text(old): path_from_text(new) for old, new in facts["moved"]}
    if (shipped := path_from_text(facts["shipped"] or path_to_text(MAPS))) != MAPS:
        moved[shipped] = MAPS  # The app is installed elsewhere.
    return Game(
        codec.decode(Phrase, facts["name"]),
        maps,
        _under_prefix("portrait/", blobs),
        match,
        codec.unpack_bestiary(maps[0].rules, blobs["bestiary"]),
        path_from_text(facts["party_file"]) if facts["party_file"] else None,
        moved,
        codec.decode(dict[str, dict[str, Any]], facts.get("party_records", {})),
        codec.decode(ExpeditionRecord | None, facts.get("expedition")),
    )


def _pack_new_maps(maps: Sequence[GameMap], packed: Mapping[str, bytes]) -> dict[str, bytes]:
    numbers = {data: int(number) for number, data in _under_prefix("part/", packed).items()}
    blobs = {}
    for index, each in enumerate(maps):
        if f"map/{index}" not in packed:
            parts = {
                "options": each.rules.options.to_json().encode(),
                "tables": each.rules.tables.to_json().encode(),
            }
            parts |= _with_prefix("board/", codec.pack_board(each.board))
            parts |= _with_prefix("scenery/", each.scenery.pack())
            numbered = {name: numbers.setdefault(data, len(numbers)) for name, data in parts.items()}
            blobs[f"map/{index}"] = to_json(
                _MapRecord(
                    each.name, each.starts, path_to_text(each.file), path_to_text(each.map_file), numbered
                )
            )
    return blobs | {f"part/{number}": data for data, number in numbers.items()}


def _unpack_maps(rules_name: str, blobs: Mapping[str, bytes]) -> list[GameMap]:
    ruleset, maps = ruleset_named(rules_name), list[GameMap]()
    read_tables = cache(ruleset.tables_form.model_validate_json)

    @cache  # Maps that share a ruleset share the sheets that it has read.
    def read_rules(options: bytes, tables: bytes) -> Ruleset:
        return ruleset(ruleset.options_form.model_validate_json(options), read_tables(tables))

    while record_json := blobs.get(f"map/{len(maps)}"):
        record = codec.decode(_MapRecord, json.loads(record_json))
        parts = {name: blobs[f"part/{number}"] for name, number in record.parts.items()}
        rules, board = (
            read_rules(parts["options"], parts["tables"]),
            codec.unpack_board(_under_prefix("board/", parts)),
        )
        scenery = Scenery.unpack(_under_prefix("scenery/", parts))
        maps.append(
            GameMap(
                record.name,
                rules,
                board,
                scenery,
                record.starts,
                path_from_text(record.file),
                path_from_text(record.map_file),
            )
        )
    return maps


def _as_json(facts: Mapping[str, object]) -> dict[str, str]:
    return {name: to_json(value).decode() for name, value in facts.items()}


def _with_prefix(prefix: str, blobs: Mapping[str, bytes]) -> dict[str, bytes]:
    return {prefix + name: data for name, data in blobs.items()}


def _under_prefix(prefix: str, blobs: Mapping[str, bytes]) -> dict[str, bytes]:
    return {name.removeprefix(prefix): data for name, data in blobs.items() if name.startswith(prefix)}
