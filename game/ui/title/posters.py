"""The shipped battles as the title screen shows them. Their pictures are drawn once, then cached."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import fmean
from weakref import ref
from zlib import crc32

import pygame
from pygame import FRect

from game.content.forms.reader import Reader
from game.content.forms.yaml_file import read_yaml
from game.content.loading import load_encounter, read_header, shipped_battles
from game.folders import home
from game.practice.progress import best_win
from game.rules.rulesets import DEFAULT, ruleset_names
from game.text import Phrase, say, term
from game.ui.app import App
from game.ui.board.picture import board_picture
from game.ui.board.view import Art
from game.ui.toolkit import theme
from game.ui.toolkit.fonts import Typeface
from game.ui.toolkit.gui import Callback, Gui

_DIFFICULTIES = (None, "easy", "fair", "hard", "deadly")
MEDALS = {"novice": (214, 150, 104), "veteran": (206, 214, 226), "master": theme.BRIGHT_GOLD}


@dataclass
class Poster:
    file: Path
    name: Phrase
    description: Phrase
    rules: str
    difficulty: str | None
    picture: pygame.Surface | None = None
    won: str | None = None
    """The highest level that it has been won against."""
    maps_won: Sequence[str | None] = ()
    """For an adventure, that level on each of its maps."""


def posters(app: App, files: Sequence[Path] = (), *, fog: bool = True) -> list[Poster]:
    """By ruleset, the easiest first. Missing pictures arrive from a thread, whole if there is no `fog`."""
    found = []
    for file in files or shipped_battles():
        header = read_header(Reader(file), read_yaml(file))[0]
        name, description = term(header.name or file.stem), term(header.description)
        poster = Poster(
            file, name, description, header.rules or DEFAULT, header.difficulty, won=best_win(file)
        )
        with suppress(OSError, pygame.error):
            poster.picture = pygame.image.load(_cache_file(file))
        found.append(poster)
    rulesets = ruleset_names()
    found.sort(key=lambda poster: (rulesets.index(poster.rules), _DIFFICULTIES.index(poster.difficulty)))
    app.in_background(partial(_paint, app, [ref(poster) for poster in found if poster.picture is None], fog))
    return found


def draw_poster(gui: Gui, rect: FRect, poster: Poster, click: Callback) -> None:
    lit = gui.blank_button(rect, poster.name, click, tip=poster.description)
    picture = FRect(rect.x + 4, rect.y + 4, rect.w - 8, rect.h - 56)
    if poster.picture:
        gui.picture(poster.picture, picture, 5)
    else:
        gui.panel(picture, theme.PANEL, 5)
    if poster.won:
        _draw_trophy(gui, picture, say(f"value.{poster.won}"), MEDALS[poster.won])
    left, y, room = rect.x + 12, rect.bottom - 15, rect.w - 24
    gui.text(
        poster.name, (left, y - 22), 17, theme.BRIGHT_GOLD if lit else theme.TEXT, Typeface.TITLE, room=room
    )
    if poster.difficulty:
        gui.text(
            say(f"difficulty.{poster.difficulty}"), (left + room, y), 14, theme.GOLD, Typeface.BOLD, "right"
        )
        room -= 60
    gui.text(say(f"rules.{poster.rules}"), (left, y), 14, theme.MUTED, room=room)


def draw_banner(gui: Gui, rect: FRect, poster: Poster, click: Callback) -> None:
    """The wide poster of an adventure."""
    lit = gui.blank_button(rect, poster.name, click)
    picture = FRect(rect.x + 4, rect.y + 4, rect.w * 0.4, rect.h - 8)
    gui.picture(poster.picture, picture, 5) if poster.picture else gui.panel(picture, theme.PANEL, 5)
    if wins := [level for level in poster.maps_won if level]:
        _draw_trophy(gui, picture, *_adventure_trophy(wins, len(poster.maps_won)))
    left, room = picture.right + 18, rect.right - picture.right - 32
    gui.text(
        poster.name,
        (left, rect.y + 25),
        23,
        theme.BRIGHT_GOLD if lit else theme.GOLD,
        Typeface.TITLE,
        room=room,
    )
    gui.paragraph(poster.description, (left, rect.y + 44), room, 15, most=2)
    gui.text(say(f"rules.{poster.rules}"), (left, rect.bottom - 15), 14, theme.MUTED, room=room - 100)
    gui.text(say("title.adventure"), (left + room, rect.bottom - 15), 14, theme.GOLD, Typeface.BOLD, "right")


def _adventure_trophy(wins: Sequence[str], maps: int) -> tuple[Phrase, theme.Colour]:
    lowest = next(level for level in MEDALS if level in wins)
    won = say("progress.maps_won", won=len(wins), count=maps, level=say(f"value.{lowest}"))
    return won, MEDALS[lowest]


def _draw_trophy(gui: Gui, picture: FRect, words: Phrase, colour: theme.Colour) -> None:
    tag = FRect(0, picture.y + 6, min(picture.w - 12, gui.width(words, 14, Typeface.BOLD) + 40), 26)
    tag.right = picture.right - 6
    gui.panel(tag, theme.faded(theme.NIGHT, 0.9), 13, colour)
    gui.icon("trophy", (tag.x + 16, tag.centery), 17, colour)
    gui.text(words, (tag.x + 29, tag.centery), 14, colour, Typeface.BOLD, room=tag.w - 34)


def _paint(app: App, unpainted: list[ref[Poster]], fog: bool) -> None:
    # The references are weak so that painting stops once the screen has closed.
    for poster in filter(None, (weak() for weak in unpainted)):
        encounter = load_encounter(poster.file)
        _, known = encounter.known_to_party(encounter.battle(fog=fog and encounter.rules.options.fog))
        art = Art(encounter.map.scenery, encounter.portraits, encounter.map.board)
        picture = board_picture(
            known, art, app.gui.translate, for_players=True, withhold=True, longest=1400 if known.fog else 900
        )
        picture.set_colorkey(theme.NIGHT)  # Under fog, only what the party sees is worth showing.
        part = picture.get_bounding_rect() or picture.get_rect()
        if known.fog and (rows := [hero.at[1] + 0.5 for hero in known.present() if hero.is_hero]):
            # A poster is wide, and its middle band of a small room could cut the party's heads off.
            y = fmean((min(rows), max(rows))) * picture.height / known.board.height
            part = part.move_to(h=min(part.h, part.w // 2)).move_to(centery=y).clamp(part)
        poster.picture = picture.subsurface(part).copy()
        poster.picture.set_colorkey(None)
        app.wake()
        with suppress(OSError, pygame.error):
            cached = _cache_file(poster.file)
            cached.parent.mkdir(parents=True, exist_ok=True)
            pygame.image.save(poster.picture, draft := cached.with_suffix(".draft.jpg"))
            draft.replace(cached)


def _cache_file(file: Path) -> Path:
    version = crc32(b"".join(source.read_bytes() for source in sorted(file.parent.glob(f"{file.stem}.*"))))
    return home() / "posters" / f"{file.stem}-players-{version:08x}.jpg"
