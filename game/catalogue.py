"""Puts messages into English or French."""

import re
import sys
from collections.abc import Iterator, Mapping
from functools import cache
from string import Formatter

import yaml

from game.folders import ASSETS
from game.text import Text, Value, Who

LANGUAGES = ("en", "fr")
SafeLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_SPECIAL_WORDING = re.compile(r"([\w.]+)\[(\w+)=(.+)\]")
_SENTENCE_ENDS = (". ", "! ", "? ", "\n")
_VOWEL = re.compile("[aeiouàâéèêîôœ]", re.IGNORECASE)
_Wordings = dict[str, dict[str, dict[str, str]]]
"""By key, then blank, then what the blank reads."""


@cache
def _read_language(language: str, mac: bool) -> tuple[Mapping[str, str], _Wordings]:
    messages: dict[str, str] = {}
    wordings: _Wordings = {}
    for file in sorted((ASSETS / "text" / language).glob("*.yaml")):
        # Every value is text, so this skips the half of `yaml.load` that works out types.
        events = yaml.parse(file.read_bytes(), SafeLoader)
        texts = [event.value for event in events if isinstance(event, yaml.ScalarEvent)]
        for key, words in zip(texts[::2], texts[1::2], strict=True):
            if mac:
                words = words.replace("Ctrl + ", "Cmd + ").replace("Alt + ", "Option + ")
            if case := _SPECIAL_WORDING.fullmatch(key):
                wordings.setdefault(case[1], {}).setdefault(case[2], {})[case[3]] = words
            else:
                messages[key] = words
    return messages, wordings


class Catalogue:
    """The messages of one language, from every file in its folder.

    A blank is `{name}`. `{count|square|squares}` gives the form that agrees with a number, and
    `{bonus:+}` shows its sign. Keys that start with `term.` are the glossary of content names.
    A key such as `log.won[side=Heroes]` words its message otherwise when that blank reads so.
    One such as `log.favoured[condition=effect.temporary_hp]` does when the blank holds that message,
    whose own blanks it may use.
    Shortcuts are written with `Ctrl + ` and `Alt + `, which a Mac shows by its own names.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        self.messages, self.wordings = _read_language(language, sys.platform == "darwin")

    def __call__(self, value: Value) -> str:
        return "".join(words for words, _ in self.pieces(value))

    def heading(self, value: Value) -> str:
        """With a capital, for words that stand alone."""
        words = self(value)
        return words[:1].upper() + words[1:]

    def pieces(self, value: Value) -> Iterator[tuple[str, int | None]]:
        """The words in runs, each with the creature that it names, if any."""
        someone, before = self.messages["log.someone"], "\n"
        for words, who in self._pieces(value):
            # It stands where a name would, so no message gives it its capital.
            opens_sentence = words == someone and before.endswith(_SENTENCE_ENDS)
            yield words.capitalize() if opens_sentence else words, who
            before = words

    def _pieces(self, value: Value) -> Iterator[tuple[str, int | None]]:
        match value:
            case Text("term", {"words": str(words)}):
                yield self._term(words), None
            case Text(key) if key not in self.messages:
                yield key, None  # It may come from a stranger's save, so it is never a template.
            case Text():
                yield from self._fill(value)
            case Who():
                yield self(value.name), value.creature
            case tuple():
                for index, item in enumerate(value):
                    if index:
                        yield ", ", None
                    yield from self._pieces(item)
            case str():
                yield value, None
            case _:
                yield self.number(value), None

    def number(self, value: float, style: str = "") -> str:
        digits = format(value, style or ("d" if isinstance(value, int) else ".10g")).replace("-", "−")
        return digits.replace(".", ",") if self.language == "fr" else digits

    def percent(self, chance: float) -> str:
        """A chance, never rounded to a certainty that it is not."""
        points = round(chance * 100, 7)
        if 0 < points < 0.1:
            figure = "< " + self.number(0.1)
        elif 99.9 < points < 100:
            figure = "> " + self.number(99.9)
        else:
            figure = self.number(round(points, 1 if points < 10 or points > 99 else 0))
        return self(Text("percent", {"figure": figure}))

    def _term(self, words: str) -> str:
        """A weapon such as `sword +1` is known by the rest of its name."""
        name, plus, bonus = words.partition(" +")
        return self.messages.get(f"term.{words}") or self.messages.get(f"term.{name}", name) + plus + bonus

    def _elided(self, words: str, following: Value) -> str:
        """In French, "de Orphée" is "d’Orphée". An h or a y may go either way, and is left alone."""
        if self.language == "fr" and words.endswith((" de ", " que ")) and _VOWEL.match(self(following)):
            return words[:-2] + "’"
        return words

    def _fill(self, text: Text) -> Iterator[tuple[str, int | None]]:
        template, values = self.messages[text.key], text.values
        for name, wordings in self.wordings.get(text.key, {}).items():
            if isinstance(inner := values.get(name, ""), Text) and inner.key in wordings:
                template, values = wordings[inner.key], inner.values | values
            else:
                template = wordings.get(self(inner), template)
        for literal, blank, style, _ in Formatter().parse(template):
            name, *forms = (blank or "").split("|")
            value = values.get(name, "?")
            if literal:
                yield self._elided(literal, value), None
            if not blank:
                continue
            if not isinstance(value, int | float):
                yield from self._pieces(value)
            elif forms:
                singular = abs(value) < 2 if self.language == "fr" else abs(value) == 1
                yield forms[0 if singular else 1], None
            else:
                yield self.number(value, style or ""), None
