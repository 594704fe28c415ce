"""`escarmouche inspect`: where one can walk and see."""

import argparse
import json
from collections.abc import Mapping

from game.board.bitboard import Bitboard
from game.board.board import Board
from game.board.light import grid_of, sight_lines_from
from game.board.paths import Reach, Walker, fits
from game.board.squares import Square, footprint
from game.board.terrain import Terrain
from game.catalogue import Catalogue
from game.cli.common import UsageError, add_file, add_json, creature_named, square, whole_number
from game.cli.input_file import open_file
from game.rules.battle import Battle
from game.rules.movement.budget import budget
from game.rules.movement.placement import walker
from game.rules.vision.sight import field_of_view
from game.text import say

_SIGNS = {Terrain.WALL: "#", Terrain.OBSTACLE: "T", Terrain.PIT: "O", Terrain.WINDOW: "=", Terrain.DOOR: "+"}
_MOST_DRAWN = 20


def add_arguments(parser: argparse.ArgumentParser, translate: Catalogue) -> None:
    add_file(parser, translate)
    whence = parser.add_mutually_exclusive_group(required=True)
    whence.add_argument(
        "--from", dest="start", type=square(translate), metavar="X,Y", help=translate(say("cli.inspect.from"))
    )
    whence.add_argument("--creature", metavar="NAME", help=translate(say("cli.inspect.creature")))
    parser.add_argument(
        "--move", type=whole_number(0, 10**6, translate), metavar="N", help=translate(say("cli.inspect.move"))
    )
    parser.add_argument(
        "--size", type=whole_number(1, 8, translate), metavar="N", help=translate(say("cli.inspect.size"))
    )
    add_json(parser, translate)


def run(args: argparse.Namespace, translate: Catalogue) -> int:
    battle = open_file(args, translate).battle
    board, grid, seen = battle.board, grid_of(battle.board), None
    if args.creature is not None:
        watcher = creature_named(battle, args.creature)
        watcher.hidden = False
        seen = field_of_view(battle, watcher).seen
    mover, moves = _from_square(battle, args) if args.creature is None else _of_creature(battle, args)
    moves = moves if args.move is None else args.move
    reach = Reach(board, mover, moves).costs()
    visible = sight_lines_from(board, footprint(mover.at, mover.size))
    size = {"width": board.width, "height": board.height}
    if args.json:
        costs = [[*at, cost] for at, cost in sorted(reach.items())]
        listed = {bits: sorted(grid.squares(bits)) for bits in {visible, seen} if bits is not None}
        figures = {"size": list(size.values()), "budget": moves, "reach": costs, "visible": listed[visible]}
        print(json.dumps(figures if seen is None else figures | {"seen": listed[seen]}))
    else:
        counts = {"budget": moves, "reach": len(reach), "visible": visible.bit_count()}
        print(translate(say("cli.inspect.summary", **counts, **size)))
        if seen is not None and seen != visible:
            print(translate(say("cli.inspect.seen", seen=seen.bit_count())))
        print(_drawing(board, mover.at, reach, visible if seen is None else seen))
        print(translate(say("cli.inspect.legend")))
    return 0


def _from_square(battle: Battle, args: argparse.Namespace) -> tuple[Walker, int]:
    board, options, size = battle.board, battle.rules.options, args.size or 1
    where = f"[{args.start[0]}, {args.start[1]}]"
    if args.start not in board:
        raise UsageError(say("cli.inspect.off_map", square=where, width=board.width, height=board.height))
    if not fits(board, args.start, size):
        raise UsageError(say("cli.inspect.no_room", square=where, size=size))
    return Walker(args.start, size, diagonals=battle.rules.diagonals), options.base_movement


def _of_creature(battle: Battle, args: argparse.Namespace) -> tuple[Walker, int]:
    if args.size:
        raise UsageError(say("cli.inspect.own_size"))
    creature = creature_named(battle, args.creature)
    # This is the GM's tool, so it tells where the move can really end.
    for other in battle.creatures.values():
        other.hidden = False
    return walker(battle, creature)._replace(odd=False), budget(battle, creature)


def _drawing(board: Board, at: Square, reach: Mapping[Square, int], visible: Bitboard) -> str:
    def sign(square: Square) -> str:
        if square in reach:
            return "@" if square == at else str(reach[square])
        return _SIGNS.get(board.terrain(square), "." if visible & grid_of(board).bit(square) else "")

    columns = range(max(0, at[0] - _MOST_DRAWN), min(board.width, at[0] + _MOST_DRAWN))
    rows = range(max(0, at[1] - _MOST_DRAWN), min(board.height, at[1] + _MOST_DRAWN))
    lines = ["   " + "".join(f"{x:3}" for x in columns)]
    lines += [f"{y:3}" + "".join(f"{sign((x, y)):>3}" for x in columns).rstrip() for y in rows]
    return "\n".join(lines)
