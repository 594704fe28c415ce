"""Steps and boards as JSON. Whatever is read back is validated, since a save may come from anyone."""

import json
import zlib
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from game.board.board import Board
from game.board.squares import Edge
from game.board.terrain import Door, Room, Terrain
from game.content.creatures.bestiary import Bestiary
from game.content.forms.reader import Reader
from game.content.maps.limits import SQUARES
from game.play.match import CommandInput, Step
from game.rules import commands, events
from game.rules.ruleset import Ruleset
from game.saves.tags import COMMANDS, EVENTS, TAGS

_adapter = cache(TypeAdapter[Any])


def decode(target: Any, fields: object) -> Any:
    return _adapter(target).validate_python(fields)


def encode_attempt(attempt: CommandInput) -> dict[str, Any]:
    return vars(attempt) | {"command": [TAGS[type(attempt.command)], attempt.command]}


def decode_attempt(fields: dict[str, Any]) -> CommandInput:
    tag, command = fields["command"]
    rest: CommandInput = decode(CommandInput, fields | {"command": {}})
    try:
        known = decode(COMMANDS[tag], command)
    except (KeyError, ValueError):
        # The events say what happened. An unknown command only means that the step cannot be run again.
        return CommandInput(commands.Command(), rest.by_person or bool(rest.asked))
    return replace(rest, command=known)


def encode_step(step: Step) -> str:
    tagged = [[TAGS[type(event)], event] for event in step.events]
    return to_json({"events": tagged, "drawn": step.drawn, "attempt": encode_attempt(step.attempt)}).decode()


def decode_step(fields: dict[str, Any]) -> Step:
    happened: list[events.Event] = [decode(EVENTS[tag], event) for tag, event in fields["events"]]
    return Step(happened, int(fields["drawn"]), decode_attempt(fields["attempt"]))


@dataclass
class _BoardLayout:
    """All of a board but its squares."""

    width: int
    height: int
    edges: list[tuple[Edge, Terrain]]
    doors: tuple[Door, ...]
    rooms: tuple[Room, ...]


def pack_board(board: Board) -> dict[str, bytes]:
    outline = _BoardLayout(board.width, board.height, list(board.edges.items()), board.doors, board.rooms)
    return {"outline": to_json(outline), "squares": zlib.compress(board.ground + board.costs, 1)}


def unpack_board(blobs: dict[str, bytes]) -> Board:
    outline = decode(_BoardLayout, json.loads(blobs["outline"]))
    area = outline.width * outline.height
    if not (outline.width > 0 and 0 < area <= SQUARES):
        raise ValueError("the board has an impossible size")
    squares = zlib.decompressobj().decompress(blobs["squares"], 2 * area)
    ground, costs = squares[:area], squares[area:]
    board = Board(
        outline.width, outline.height, ground, costs, dict(outline.edges), outline.doors, outline.rooms
    )
    if len(costs) != area or 0 in costs or max(board.layers.squares) > max(Terrain):
        raise ValueError("the board is incomplete")
    return board


def pack_bestiary(bestiary: Bestiary) -> bytes:
    """The GM's own kinds as parsed YAML, so that a stricter parser can never refuse a save."""
    return to_json({kind: _encode_node(node) for kind, node in bestiary.own_kinds().items()})


def unpack_bestiary(rules: Ruleset, packed: bytes) -> Bestiary:
    bestiary = Bestiary(rules)
    own = [(ScalarNode("", kind), _decode_node(*node)) for kind, node in json.loads(packed).items()]
    bestiary.add(Reader(), MappingNode("", own))
    return bestiary


def _encode_node(node: Node) -> tuple[str, str, object]:
    if isinstance(node, MappingNode):
        return "mapping", node.tag, [(_encode_node(key), _encode_node(value)) for key, value in node.value]
    if isinstance(node, SequenceNode):
        return "sequence", node.tag, [_encode_node(item) for item in node.value]
    return "quoted" if isinstance(node, ScalarNode) and node.style else "plain", node.tag, node.value


def _decode_node(style: str, tag: str, value: Any) -> Node:
    if style == "mapping":
        return MappingNode(str(tag), [(_decode_node(*key), _decode_node(*item)) for key, item in value])
    if style == "sequence":
        return SequenceNode(str(tag), [_decode_node(*item) for item in value])
    return ScalarNode(str(tag), str(value), style='"' if style == "quoted" else None)
