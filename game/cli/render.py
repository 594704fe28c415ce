"""`escarmouche render`: the board as a picture."""

import argparse
from pathlib import Path

from game.catalogue import Catalogue
from game.cli.common import UsageError, add_file
from game.cli.start_up import loading_graphics
from game.content.problems import FileRefusedError, Problem
from game.text import say


def add_arguments(parser: argparse.ArgumentParser, translate: Catalogue) -> None:
    add_file(parser, translate)
    about = translate(say("cli.render.output"))
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.png", help=about)
    parser.add_argument(
        "--view", choices=("gm", "players"), default="gm", help=translate(say("cli.render.view"))
    )
    parser.add_argument("--art", action="store_true", help=translate(say("cli.render.art")))


def run(args: argparse.Namespace, translate: Catalogue) -> int:
    with loading_graphics():
        import pygame

        from game.cli.input_file import open_file, open_scenery
        from game.ui.board.picture import board_picture
        from game.ui.board.view import Art
        from game.ui.scenery import render_art

    if args.output.suffix.lower() != ".png":
        raise UsageError(say("cli.render.png"))
    if args.art and args.view == "players":
        raise UsageError(say("cli.render.art_is_secret"))
    if args.art:
        try:
            picture = render_art(open_scenery(args, translate))
        except ValueError as error:
            raise FileRefusedError(Problem(args.file, say("cli.render.too_large"))) from error
    else:
        for_players = args.view == "players"
        opened = open_file(args, translate, to_draw=True, for_players=for_players)
        art = Art(opened.scenery, opened.portraits, opened.first_board)
        picture = board_picture(
            opened.battle, art, translate, for_players=for_players, withhold=opened.withhold
        )
    with args.output.open("wb") as file:
        pygame.image.save(picture, file, "png")
    return 0
