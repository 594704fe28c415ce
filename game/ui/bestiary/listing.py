"""The kinds that the bestiary lists, and those of them that a search and its filters leave."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Literal, NamedTuple

from game.catalogue import Catalogue
from game.content.creatures.bestiary import Bestiary
from game.fuzzy_match import fold
from game.rules.sheet import Sheet
from game.rules.turns.deployment import Recruit
from game.text import Text, say

Origin = Literal["ours", "own", "pasted"]
_EDGES = {"rating": (0, 1, 3, 6, 10, None), "hp": (0, 10, 25, 50, 100, None)}


@dataclass(eq=False)
class ListedKind:
    key: str
    origin: Origin
    name: str
    words: str
    """All that a search may find it by, folded."""
    recruit: Recruit | None = None
    """None if it has mistakes, and so with `sheet`."""
    sheet: Sheet | None = None
    rating: Fraction | None = None
    mistakes: Sequence[Text] = ()

    @property
    def detail(self) -> Text:
        if self.sheet is None:
            return say("bestiary.flawed")
        if self.rating is None:
            return say("bestiary.hp", hp=self.sheet.hp)
        return say("bestiary.rated", rating=str(self.rating), hp=self.sheet.hp)


class Band(NamedTuple):
    """A range of strength: of challenge ratings where the ruleset has them, else of hit points."""

    measure: str
    low: int
    high: int | None

    @property
    def name(self) -> Text:
        span = "above" if self.high is None else "between" if self.low else "below"
        return say(
            f"bestiary.band.{self.measure}.{span}",
            low=self.low,
            high=self.high or 0,
            last=(self.high or 0) - 1,
        )

    def holds(self, kind: ListedKind) -> bool:
        strength = kind.rating if self.measure == "rating" else kind.sheet.hp if kind.sheet else None
        return strength is not None and self.low <= strength and (self.high is None or strength < self.high)


class KindFilter(NamedTuple):
    text: str = ""
    type: str | None = None
    band: Band | None = None
    own_only: bool = False

    def among(self, kinds: Iterable[ListedKind]) -> list[ListedKind]:
        """The likeliest first: `orc` is the orc before it is a sorcerer."""
        wanted = fold(self.text)
        found = [
            kind
            for kind in kinds
            if all(word in kind.words for word in wanted.split("_")) and self._passes(kind)
        ]
        return sorted(
            found, key=lambda kind: (fold(kind.name) != wanted, not fold(kind.name).startswith(wanted))
        )

    def _passes(self, kind: ListedKind) -> bool:
        of_type = self.type is None or (kind.sheet is not None and kind.sheet.creature_type == self.type)
        return (
            of_type
            and (self.band is None or self.band.holds(kind))
            and not (self.own_only and kind.origin == "ours")
        )


def list_kinds(
    bestiary: Bestiary, keys: Iterable[str], origin: Origin, languages: Sequence[Catalogue]
) -> Iterator[ListedKind]:
    """Named in the first language, and found in any."""
    for key in keys:
        recruit, mistakes = bestiary.checked_kind(key)
        if recruit is None:
            yield ListedKind(key, origin, key, fold(key), mistakes=[mistake.message for mistake in mistakes])
            continue
        sheet = bestiary.rules.read(recruit.sheet_json, bestiary.rules.sheet_form)
        said = (
            translate(each)
            for translate in languages
            for each in (recruit.name, type_name(sheet.creature_type))
        )
        rating = bestiary.rules.challenge_rating(sheet)
        yield ListedKind(
            key, origin, languages[0](recruit.name), fold(" ".join((key, *said))), recruit, sheet, rating
        )


def type_name(creature_type: str) -> Text:
    return say(f"value.{creature_type}")


def bands_of(kinds: Sequence[ListedKind]) -> list[Band]:
    measure = "rating" if any(kind.rating is not None for kind in kinds) else "hp"
    bands = (Band(measure, low or 0, high) for low, high in pairwise(_EDGES[measure]))
    return [band for band in bands if any(map(band.holds, kinds))]
