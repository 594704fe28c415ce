"""What a name of several words means: `Cave Walls` are walls, and `Wall shadows` are not."""

from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from game.content.maps.classes.definitions import MapClass
from game.content.maps.classes.known_names import CLASS_NAMES, WORDS, misspelt_class, name_key, split_words
from game.fuzzy_match import fold


class ParsedName(NamedTuple):
    """How a class, or the name of a layer, is understood."""

    map_class: MapClass | None = None
    flags: frozenset[str] = frozenset()
    """The properties that the name itself sets."""
    exact: bool = False
    """It is one of our words and nothing more."""
    art: bool = False
    """It names decoration, such as `shadows`."""
    ambiguous: tuple[MapClass, ...] = ()
    """What it might mean, if it is not clear enough to count."""
    suggestion: str | None = None
    """The name of ours that it seems to misspell."""


def _stems(words: str) -> frozenset[str]:
    return frozenset(fold(word).removesuffix("s") for word in words.split())


_FLAGS = {word: flag for flag, words in WORDS["flags"].items() for word in _stems(words)}
_QUALIFIERS = frozenset(_FLAGS) | _stems(WORDS["qualifiers"])
_ART = _stems(WORDS["art"])
_DOUBTFUL = _stems(WORDS["doubtful"])
_GROUND = _stems(WORDS["ground"])
_PARTY = _stems(WORDS["party"])
_PREPOSITIONS = _stems(WORDS["prepositions"])
_CONJUNCTIONS = _stems(WORDS["conjunctions"])
_FRENCH_NOUNS = _stems(WORDS["french_nouns"])


@lru_cache(maxsize=4096)
def parse_name(name: str) -> ParsedName:
    for spelling in (name, name.lower()):
        if found := CLASS_NAMES.get(name_key(spelling)):
            return ParsedName(*found, exact=True, art=name_key(spelling) in _ART)
    if suggestion := misspelt_class(name):
        return ParsedName(suggestion=suggestion)
    typed = split_words(name.replace("&", " and ").replace("+", " and "))
    words = [part for word in typed for part in _split_joined(word)]
    stems = [word.removesuffix("s") for word in words]
    # In `walls with torches` and `ombres des murs`, what follows the preposition only describes.
    head = list(takewhile(lambda stem: stem not in _PREPOSITIONS, stems)) or stems
    # Beside other words, `light` is decoration: a `window light` is neither a window nor a light.
    named = {stem: CLASS_NAMES[stem][0] for stem in stems if stem in CLASS_NAMES and stem not in _ART}
    classes = _drop_location(list(dict.fromkeys(named.values())), stems)
    rest = set(stems) - set(named) - _PREPOSITIONS
    others = rest.intersection(head) - _QUALIFIERS
    art = not _ART.isdisjoint(head)
    if not classes:
        typo = misspelt_class(others.pop()) if len(others) == 1 and not art else None
        return ParsedName(art=art, suggestion=typo)

    map_class = classes[0]
    position = next(position for position, stem in enumerate(stems) if named.get(stem) is map_class)
    plural, french = words[position] != stems[position], stems[position] in _FRENCH_NOUNS
    flags = frozenset(_FLAGS[stem] for stem in head if stem in _FLAGS)
    if art and _CONJUNCTIONS.isdisjoint(stems) and (french or not _ART.isdisjoint(head[position:] or head)):
        # As scenery, `trap art` would be shown to the players.
        secret = map_class is MapClass.TRAP or "secret" in flags
        return ParsedName(art=True, ambiguous=(map_class,) if secret else ())
    if classes == [MapClass.ROOM] and not (plural and rest <= _QUALIFIERS):
        return ParsedName()  # `Throne room` is where its tiles are, not what they are.
    if map_class is MapClass.START:
        clear = rest <= _QUALIFIERS | _PARTY
    else:
        # English puts the noun last, so a `door mimic` is no door.
        is_noun = plural or french or map_class is MapClass.DIFFICULT or others.isdisjoint(head[position:])
        joined = others & _CONJUNCTIONS and others - _CONJUNCTIONS
        mixed = joined or (map_class is MapClass.WALL and others & _GROUND)
        clear = is_noun and position < len(head) and not mixed
    if classes == [MapClass.PIT] and "secret" in flags:
        classes.append(MapClass.TRAP)  # A pit is always in plain view.
    if len(classes) > 1 or art or not clear or not _DOUBTFUL.isdisjoint(stems):
        return ParsedName(ambiguous=tuple(classes))
    return ParsedName(map_class, flags)


def _split_joined(word: str) -> tuple[str, ...]:
    """`stonewalls` is two words, but `wallpaper` is one."""
    for position in range(3, len(word) - 2):
        halves = word[:position], word[position:]
        stems = [half.removesuffix("s") for half in halves]
        for ours, other in (stems, stems[::-1]):
            if ours in CLASS_NAMES and (other in _QUALIFIERS or other in _ART or other in _PARTY):
                return halves
    return (word,)


def _drop_location(classes: list[MapClass], stems: list[str]) -> list[MapClass]:
    """In `room walls`, `exit doors` and `pit traps`, one word only says where the other is."""
    if len(classes) == 2 and _CONJUNCTIONS.isdisjoint(stems):
        if set(classes) == {MapClass.PIT, MapClass.TRAP}:
            return [MapClass.TRAP]
        if classes[0] is MapClass.EXIT and stems[0] == "exit":
            return classes[1:]
        is_noun = stems[-1] == "room" or stems[0] in ("salle", "piece")
        if MapClass.ROOM in classes and not is_noun:
            return [map_class for map_class in classes if map_class is not MapClass.ROOM]
    return classes
