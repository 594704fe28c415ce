"""What the tileset is made of: pieces of one or more squares, and the brushes that choose among them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PIL import Image

from .canvas import Canvas
from .outlines import ALL, AREA_MASKS, CORNER_MASKS, CORNERS, RUN_MASKS

Painter = Callable[[Canvas], None]

# The masks that each kind of Wang set needs, then repeats of those that fill long stretches of a map.
MASKS = {
    "mixed": (*AREA_MASKS, *[ALL] * 5, *[31, 124, 199, 241, 17, 68] * 2),
    "corner": (*CORNER_MASKS, *[CORNERS] * 7, *[10, 40, 160, 130] * 2),
    "edge": RUN_MASKS,
}


@dataclass(frozen=True)
class Brush:
    """A Wang set of one terrain, painted over whatever lies beneath."""

    name: str
    kind: str
    colour: str


@dataclass(frozen=True)
class Piece:
    name: str
    paint: Painter
    class_name: str = ""
    size: tuple[int, int] = (1, 1)
    turns: int = 0
    variant: int = 0
    brush: Brush | None = None
    mask: int = 0
    light: int = 0
    """The radius of the bright light that each of its tiles gives."""

    @property
    def footprint(self) -> tuple[int, int]:
        return (self.size[1], self.size[0]) if self.turns % 2 else self.size

    def picture(self) -> Image.Image:
        canvas = Canvas(f"{self.name} {self.variant} {self.turns}", *self.size, self.turns)
        self.paint(canvas)
        return canvas.picture()


def pieces(
    name: str,
    paint: Painter,
    class_name: str = "",
    size: tuple[int, int] = (1, 1),
    variants: int = 1,
    turns: int = 1,
    light: int = 0,
) -> list[Piece]:
    """Each variant of a thing, facing each of the first `turns` ways."""
    return [
        Piece(name, paint, class_name, size, turn, index, light=light)
        for turn in range(turns)
        for index in range(variants)
    ]


def terrain(brush: Brush, paint: Callable[..., None], class_name: str = "") -> list[Piece]:
    """All the tiles of a brush. `paint` takes a canvas and a `mask`."""
    return [
        Piece(brush.name, partial(paint, mask=mask), class_name, variant=index, brush=brush, mask=mask)
        for index, mask in enumerate(MASKS[brush.kind])
    ]
