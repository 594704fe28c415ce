"""Round tokens: a portrait in a ring whose colour and outline both tell the side."""

import io
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache, partial
from zlib import crc32

import pygame
from pygame import Surface, Vector2

from game.content.creatures.portraits import portrait_suggested_by, shipped_portraits
from game.folders import ASSETS
from game.rules.battle import Battle
from game.rules.creature import FOES, HEROES, NEUTRAL, Creature
from game.rules.sheet import Sheet
from game.ui.scenery.surface_cache import SurfaceCache
from game.ui.toolkit import theme

_FULL_SIZE = 256
_CACHE_BYTES = 5_000_000
_BY_TYPE = {
    "aberration": "otyugh",
    "animal": "wolf",
    "construct": "stone_golem",
    "dragon": "dragon",
    "elemental": "earth_elemental",
    "fey": "dryad",
    "giant": "hill_giant",
    "magical_beast": "manticore",
    "monstrous_humanoid": "bugbear",
    "ooze": "ooze",
    "outsider": "devil",
    "plant": "shambler",
    "undead": "wight",
    "vermin": "beetle",
}
_ADVENTURERS = (
    "knight",
    "ranger",
    "mage",
    "rogue",
    "dwarf",
    "cleric",
    "paladin",
    "barbarian",
    "duelist",
    "wizard",
)


def side_indices(battle: Battle) -> dict[str, int]:
    """The party is side 0, unless it is the foes, and the first other side is 1, whoever has since left."""
    first = HEROES if battle.party == FOES else battle.party
    sides = dict.fromkeys([first, battle.party, *(creature.side for creature in battle.creatures.values())])
    sides.pop(NEUTRAL, None)
    return {side: index for index, side in enumerate(sides)} | {NEUTRAL: theme.BYSTANDERS}


def colour_of_side(creature: Creature | None, shown: Battle) -> theme.Colour:
    """Its side's colour, going by the sides on show only."""
    indices = side_indices(shown)
    return theme.side_colour(indices.get(creature.side, len(indices) - 1)) if creature else theme.TEXT


class Portraits:
    def __init__(self, own: Mapping[str, bytes]) -> None:
        self.own = own
        """The user's picture files, by the name that sheets give them."""
        self._shipped = shipped_portraits()
        self._guess = lru_cache(1024)(self._guess_from)
        self._full_size = lru_cache(96)(self._compose)
        self._scaled = SurfaceCache(_CACHE_BYTES)

    def token(self, sheet: Sheet, side: int, diameter: int, *, fallen: bool = False) -> Surface:
        name = sheet.portrait
        if name not in self.own:
            clues = sheet.portrait, sheet.kind, sheet.name, getattr(sheet, "class_name", None)
            name = self._guess(clues, sheet.name, sheet.type, side == 0)
        return self.token_named(name or "stranger", side, diameter, fallen=fallen)

    def token_named(self, portrait: str, side: int, diameter: int, *, fallen: bool = False) -> Surface:
        key = portrait, side, max(2, diameter), fallen
        return self._scaled.fetch(key, partial(self._scale, *key))

    def _guess_from(self, clues: tuple[str | None, ...], name: str, sort: str | None, hero: bool) -> str:
        """A sheet with no portrait gets the likeliest of ours."""
        if suggested := next(filter(None, map(portrait_suggested_by, filter(None, clues))), None):
            return suggested
        if hero and sort not in _BY_TYPE:
            return _ADVENTURERS[crc32(name.encode(errors="replace")) % len(_ADVENTURERS)]
        return _BY_TYPE.get(sort or "", "stranger")

    def _scale(self, name: str, side: int, diameter: int, fallen: bool) -> Surface:
        token = pygame.transform.smoothscale(self._full_size(name, side), (diameter, diameter))
        if fallen:
            token = pygame.transform.grayscale(token)
            token.fill((170, 165, 165), special_flags=pygame.BLEND_RGB_MULT)
        return token

    def _compose(self, name: str, side: int) -> Surface:
        token = Surface((_FULL_SIZE, _FULL_SIZE), pygame.SRCALPHA)
        centre, radius, colour = Vector2(_FULL_SIZE / 2), _FULL_SIZE * 0.445, theme.side_colour(side)
        # The heroes' ring is pale and smooth; the others are darker, each with its own teeth and notches.
        ring, teeth = theme.mix(colour, theme.WHITE, 0.35), 0
        if side == theme.BYSTANDERS:
            ring = colour
        elif side:
            ring = theme.mix(colour, (60, 0, 0), 0.3 if side == 1 else 0.1)
            teeth = (14, 4, 7, 22, 3, 10)[(side - 1) % 6]
        for shade, grow in ((theme.NIGHT, 4), (ring, 0)):
            for tooth in range(teeth):
                outward = Vector2(0, -1).rotate(360 * (tooth + 0.5) / teeth)
                base, tip = centre + outward * (radius - 10), centre + outward * (_FULL_SIZE / 2 - 4 + grow)
                across = outward.rotate(90) * ((17 if teeth > 8 else 34) + grow)
                pygame.draw.polygon(token, shade, [base - across, tip, base + across])
            pygame.draw.aacircle(token, shade, centre, radius + grow + (0 if teeth else 5))
        for notch in range(3 * side if side > 1 else 0):
            outward = Vector2(0, -1).rotate(360 * notch / (3 * side))
            pygame.draw.aacircle(token, theme.NIGHT, centre + outward * (radius - 6), 15)
        pygame.draw.aacircle(token, theme.NIGHT, centre, radius - 11)
        face_size = round(2 * (radius - 14))
        face = Surface((face_size, face_size), pygame.SRCALPHA)
        pygame.draw.aacircle(face, theme.WHITE, Vector2(face_size / 2), face_size / 2 - 1)
        face.blit(self._face(name, face_size), (0, 0), None, pygame.BLEND_RGBA_MULT)
        token.blit(face, face.get_rect(center=centre))
        return token

    def _face(self, name: str, side: int) -> Surface:
        if name in self.own:
            with suppress(pygame.error):
                picture = pygame.image.load(io.BytesIO(self.own[name]))
                shortest = min(picture.size)
                square = Surface((shortest, shortest), pygame.SRCALPHA)
                square.fill(theme.RAISED)
                # In a tall picture the face is usually in the upper part.
                square.blit(picture, ((shortest - picture.width) // 2, (shortest - picture.height) // 5))
                return pygame.transform.smoothscale(square, (side, side))
        file = ASSETS / "portraits" / f"{name if name in self._shipped else 'stranger'}.svg"
        return pygame.image.load_sized_svg(file, (side, side))
