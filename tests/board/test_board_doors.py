import weakref
from dataclasses import replace

from game.board.board import Board
from game.board.terrain import Door, Terrain

WEST, EAST = Door(squares=((0, 0),)), Door(squares=((2, 0),))


def hall():
    return replace(Board.open_ground(3, 1), doors=(WEST, EAST))


def opened(board, *numbers):
    for number in numbers:
        board = board.with_door(number, replace(board.doors[number], open=True))
    return board


def test_doors_opened_in_either_order_give_one_board():
    first = hall()
    assert opened(first, 0, 1) is opened(first, 1, 0)
    assert [opened(first, 1).terrain((x, 0)) for x in (0, 2)] == [WEST.terrain, Terrain.FLOOR]


def test_a_board_does_not_keep_alive_the_one_before_it():
    first = hall()
    later, watched = opened(first, 0), weakref.ref(first)
    del first
    assert watched() is None
    assert [door.open for door in opened(later, 1).doors] == [True, True]
