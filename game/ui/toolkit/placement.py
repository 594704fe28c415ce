"""Where to put a panel or a few words so that they hide as little as possible."""

from collections.abc import Iterable, Sequence

from pygame import FRect

Obstacle = tuple[FRect, float]
"""Something that should stay in sight, and how much it matters."""


def least_covering(places: Iterable[FRect], obstacles: Sequence[Obstacle]) -> FRect:
    """The first of those that hide least."""

    def hidden(place: FRect) -> float:
        overlaps = ((place.clip(box), weight) for box, weight in obstacles)
        return sum(weight * overlap.w * overlap.h for overlap, weight in overlaps)

    return min(places, key=hidden)


def places_in(room: FRect, size: tuple[float, float], *anchors: str) -> list[FRect]:
    """Against each anchor of a room, named as a rectangle's are: "topleft", "midbottom"."""
    return [FRect((0, 0), size).move_to(**{anchor: getattr(room, anchor)}) for anchor in anchors]


def places_beside(box: FRect, size: tuple[float, float], room: FRect, gap: float = 6) -> list[FRect]:
    """Above a box, below it, and on each side, all kept inside a room."""
    place, around = FRect((0, 0), size), box.inflate(2 * gap, 2 * gap)
    sides = ("midbottom", "midtop"), ("midtop", "midbottom"), ("midleft", "midright"), ("midright", "midleft")
    return [place.move_to(**{own: getattr(around, side)}).clamp(room) for own, side in sides]
