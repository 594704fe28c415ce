"""The kinds that the bestiary lists, and those of them that a search and its filters leave."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple, get_args

from game.catalogue import Catalogue
from game.content.creatures.bestiary import Bestiary
from game.content.forms.vocabulary import match_word
from game.fuzzy_match import fold
from game.rules.effects.words import CreatureType
from game.rules.sheet import Sheet
from game.rules.turns.deployment import Recruit
from game.text import Text, name_from_key, say, term

Origin = Literal["ours", "own", "pasted"]
_EDGES = {"rating": (0, 1, 3, 6, 10, None), "hp": (0, 10, 25, 50, 100, None)}


class ListedKind:
    """Its sheet is read when it is first needed, since reading a whole bestiary takes half a second."""

    def __init__(self, bestiary: Bestiary, key: str, origin: Origin, languages: Sequence[Catalogue]) -> None:
        """It is named in the first language, and found in any."""
        self.key, self.origin, self._bestiary, self._languages = key, origin, bestiary, languages
        self._name = term(bestiary.written_text(key, "name") or name_from_key(key))
        self.name = languages[0](self._name)
        self._written_type = match_word(bestiary.written_text(key, "type") or "", get_args(CreatureType))

    @cached_property
    def words(self) -> str:
        """All that a search may find it by, folded."""
        creature_type = self._written_type or (self.sheet and self.sheet.creature_type)
        names = (self._name, type_name(creature_type)) if creature_type else (self._name,)
        return fold(" ".join((self.key, *(translate(n) for translate in self._languages for n in names))))

    @property
    def recruit(self) -> Recruit | None:
        """None if it has mistakes, and so with `sheet`."""
        return self._bestiary.checked_kind(self.key)[0]

    @property
    def mistakes(self) -> list[Text]:
        return [mistake.message for mistake in self._bestiary.checked_kind(self.key)[1]]

    @cached_property
    def sheet(self) -> Sheet | None:
        rules = self._bestiary.rules
        return rules.read(self.recruit.sheet_json, rules.sheet_form) if self.recruit else None

    @property
    def rating(self) -> Fraction | None:
        return self._bestiary.rules.challenge_rating(self.sheet) if self.sheet else None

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
            if all(word in kind.words for word in wanted.split("_") if word) and self._passes(kind)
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


def type_name(creature_type: str) -> Text:
    return say(f"value.{creature_type}")


def bands_of(kinds: Sequence[ListedKind]) -> list[Band]:
    measure = "rating" if any(kind.rating is not None for kind in kinds) else "hp"
    bands = (Band(measure, low or 0, high) for low, high in pairwise(_EDGES[measure]))
    return [band for band in bands if any(map(band.holds, kinds))]
