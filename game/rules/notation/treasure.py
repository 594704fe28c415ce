"""Money, experience and loot as a GM writes them: `120`, `10,000`, `2d6 gp`, `2 potions (1d8+1)`."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field

from game.fuzzy_match import fold
from game.rules.dice import Dice
from game.rules.errors import FieldError
from game.rules.forms import Name, Roll
from game.rules.notation.named_rows import NamedRow
from game.text import say

MOST_GOLD = MOST_XP = 999_999_999
COPPER_A_GOLD = 100
MOST_LINES, LONGEST_LINE = 60, 80
_COIN_WORDS = {
    "pp": "pp|platinum|platine",
    "gp": "gp|po|gold|or",
    "ep": "ep|pe|electrum",
    "sp": "sp|pa|silver|argent",
    "cp": "cp|pc|copper|cuivre",
}
_REMEDIES = "potion|elixir|philtre|draught|tonic|herbe?|bandage|salve|ointment|onguent|balm|baume"
_SUPPLIES = (
    "flask|flasque|fiole|vial|oil|huile|bombe?|grenade|scroll|parchemin|wand|baguette|alchemist|gregeois"
    "|holy_water|eau_benite"
)
_ARMOURS = (
    "armou?r|armure|protection|(chain)?mail|maille|(breast)?plate|cuirasse?|harnois|gamb[ei]son|brigandine"
    "|leather|cuir"
)
_HEALING = "healing|cure|soin|guerison"
_QUANTITY = r"(?:\d{0,3}[dD]\d{1,3}(?: ?[-+] ?\d{1,4})?|\d{1,3}(?:[ \xa0\u202f,.]\d{3})+|\d{1,9})"
_LINE = re.compile(
    rf"(?:(?P<count>{_QUANTITY})(?: ?[x×*] ?(?P<times>\d{{1,4}})(?!\d))?"
    r"(?:(?P<by> ?[x×] )| |(?=[^\W\d_]{2}$)))?"
    r"(?(count)|(?:(?i:an?|une?) )?)"
    r"(?P<name>.+?)(?: \((?P<dice>\d*[dD]\d[^()]*)\))?(?: [x×] ?(?P<copies>\d{1,3}))?"
)


class PotionRow(NamedRow):
    amount: Roll


class LootLine(NamedTuple):
    """
    >>> LootLine.parse("2 potions (1d8+1)").name
    'potions'
    """

    name: str
    quantity: Dice = Dice((), 1)
    times: int = 1
    """The 10 of `2d6 x 10 gp`."""
    dice: Dice | None = None
    """What a potion heals, or a weapon deals."""
    one_by_one: bool = False
    """`torch x3` is three things, where `3 torches` is one bundle."""

    @classmethod
    def parse(cls, written: str) -> "LootLine":
        found = _LINE.fullmatch(" ".join(written.split()))
        # A bare number is what a comma leaves of `1,200 gp` in a list.
        if not found or not re.search(r"[^\W\d_]{2}", found["name"]) or re.match(r"\d+[.,]\d", found["name"]):
            raise FieldError(say("misprint.loot", value=written[:40]))
        count = found["count"] or found["copies"] or "1"
        dice = Dice.parse(count) if "d" in count.lower() else Dice((), int(re.sub(r"\D", "", count)))
        effect = Dice.parse(found["dice"]) if found["dice"] else None
        return cls(
            found["name"], dice, int(found["times"] or 1), effect, bool(found["by"] or found["copies"])
        )

    @property
    def spellings(self) -> list[str]:
        """Its name, after the singulars that it may have if it is counted, as in `2 short swords`."""
        singulars = [
            re.sub(r"[sx]\b", "", self.name, count=1),
            re.sub(r"s\b", "", self.name),
            self.name.removesuffix("s"),
        ]
        return [self.name] if self.quantity == Dice((), 1) else [*singulars, self.name]

    @property
    def coin(self) -> str | None:
        """`gp`, `sp` and so on, if the line is money."""
        metal = re.sub(r"^pieces?_(d'|de_|of_)|_(pieces?|coins?)$|\.", "", fold(self.name))
        return next((coin for coin, words in _COIN_WORDS.items() if re.fullmatch(words, metal)), None)


def sounds_consumable(name: str) -> bool:
    """Whether a name is that of something used up for good, such as a potion or a flask."""
    return _has_word(name, f"{_REMEDIES}|{_SUPPLIES}")


def sounds_like_cure(name: str) -> bool:
    return _has_word(name, f"{_REMEDIES}|{_HEALING}")


def armour_rating(name: str) -> int | None:
    """
    >>> armour_rating("rusty mail (3)"), armour_rating("arrows (20)")
    (3, None)
    """
    found = re.fullmatch(r"(.+) \(([0-9]{1,2})\)", name)
    return int(found[2]) if found and _has_word(found[1], _ARMOURS) else None


def rated_armour(rating: int) -> str | None:
    """A name for armour that a sheet gives only as a number. It reads the same in French."""
    return f"protection ({rating})" if rating > 0 else None


def _has_word(name: str, words: str) -> bool:
    return bool(re.search(f"(^|[_'])({words})s?($|[_'])", fold(name)))


def in_copper(gold: float) -> int:
    return round(gold * COPPER_A_GOLD)


def in_gold(copper: int) -> int | float:
    return copper / COPPER_A_GOLD if copper % COPPER_A_GOLD else copper // COPPER_A_GOLD


def worth_in_copper(coins: Mapping[str, int], platinum: int) -> int:
    """`platinum` is how many gold pieces one of those is worth."""
    rates = {"pp": platinum * COPPER_A_GOLD, "gp": COPPER_A_GOLD, "ep": 50, "sp": 10, "cp": 1}
    return sum(count * rates[coin] for coin, count in coins.items())


def _without_thousands(written: Any) -> Any:
    """No coin is a thousandth of a gold piece, so three digits after a mark are thousands."""
    if isinstance(written, str) and re.fullmatch(r"[1-9]\d{0,2}([\s,.]\d{3})+", written):
        return re.sub(r"\D", "", written)
    return written


def read_gold(written: str) -> int | float:
    figure = _without_thousands(re.sub(r"(?i)\s*(gp|po)$", "", written))
    if not re.fullmatch(r"\d{1,9}(\.\d\d?)?", figure, re.ASCII):
        raise FieldError(say("misprint.gold", value=written[:40]))
    return in_gold(in_copper(float(figure)))


def _as_gold(written: Any) -> Any:
    return read_gold(written) if isinstance(written, str) else written


def _checked_line(written: str) -> str:
    LootLine.parse(written)
    return written


Gold = Annotated[int | float, Field(ge=0, le=MOST_GOLD), BeforeValidator(_as_gold)]
Experience = Annotated[int, Field(ge=0, le=MOST_XP), BeforeValidator(_without_thousands)]
Loot = Annotated[tuple[Annotated[Name, AfterValidator(_checked_line)], ...], Field(max_length=MOST_LINES)]
