import ast
import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

import game
from game.catalogue import LANGUAGES, Catalogue, SafeLoader
from game.folders import ASSETS
from game.text import say, term

ENGLISH, FRENCH = Catalogue("en"), Catalogue("fr")


def messages(catalogue):
    """Without the glossary, synonyms and abbreviations, which each language has as it needs."""
    return {
        key: words
        for key, words in catalogue.messages.items()
        if not key.startswith(("term.", "also.", "abbreviation."))
    }


def test_both_languages_have_the_same_messages_with_the_same_blanks():
    english, french = (
        {key: set(re.findall(r"\{(\w+)", words)) for key, words in messages(catalogue).items()}
        for catalogue in (ENGLISH, FRENCH)
    )
    assert english == french


def test_every_key_in_the_code_is_in_the_catalogue():
    trees = [ast.parse(file.read_bytes()) for file in Path(game.__file__).parent.rglob("*.py")]
    calls = [
        node
        for tree in trees
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "say"
    ]
    keys = {call.args[0].value for call in calls if isinstance(call.args[0], ast.Constant)}
    assert len(keys) > 300
    assert keys - ENGLISH.messages.keys() == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_defined_twice(language):
    roots = [
        yaml.compose(file.read_bytes(), SafeLoader) for file in (ASSETS / "text" / language).glob("*.yaml")
    ]
    counts = Counter(key.value for root in roots for key, _ in root.value)
    assert [key for key, count in counts.items() if count > 1] == []


def test_numbers_and_plurals_follow_the_language():
    assert [translate(say("range.squares", squares=0)) for translate in (ENGLISH, FRENCH)] == [
        "0 squares",
        "0 case",
    ]
    assert [FRENCH.percent(chance) for chance in (0.0442, 0.55)] == ["4,4\xa0%", "55\xa0%"]


def test_a_chance_is_never_rounded_to_a_certainty():
    assert [ENGLISH.percent(chance) for chance in (0, 0.0001, 0.9999, 1)] == [
        "0%",
        "< 0.1%",
        "> 99.9%",
        "100%",
    ]


def test_users_words_are_not_taken_for_blanks():
    assert ENGLISH(say("plain", text="{who} 100%")) == "{who} 100%"
    assert ENGLISH(say("{n:999999999d}", n=1)) == "{n:999999999d}"
    assert (FRENCH(term("sword")), FRENCH(term("{x}"))) == ("épée", "{x}")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_files_hold_only_keys_and_text(language):
    """The catalogue counts on it, to read them quickly."""
    for file in (ASSETS / "text" / language).glob("*.yaml"):
        pairs = yaml.compose(file.read_bytes(), SafeLoader).value
        assert {node.tag for pair in pairs for node in pair} == {"tag:yaml.org,2002:str"}, file.name


def test_french_elides_before_a_vowel():
    assert [FRENCH(say("gm.sheet", who=name)) for name in ("Orphée", "Gaheris")] == [
        "Le MJ modifie la fiche d’Orphée.",
        "Le MJ modifie la fiche de Gaheris.",
    ]


def test_a_message_has_its_own_words_for_some_values():
    assert [FRENCH(say("log.relieved", who="Pipo", condition=term(name))) for name in ("Prone", "bless")] == [
        "Pipo se relève.",
        "L’effet «\xa0bénédiction\xa0» prend fin pour Pipo.",
    ]


def test_a_message_has_its_own_words_for_another_message_in_a_blank():
    boon = say("effect.temporary_hp", points=6)
    assert ENGLISH(say("log.favoured", who="Pipo", condition=boon)) == "Pipo gains 6 temporary HP"


@pytest.mark.parametrize("catalogue", [ENGLISH, FRENCH])
def test_special_wordings_keep_to_the_blanks_of_their_message(catalogue):
    for key, by_blank in catalogue.wordings.items():
        blanks = set(re.findall(r"\{(\w+)", catalogue.messages[key]))
        for blank, wordings in by_blank.items():
            for case, words in wordings.items():
                inner = re.findall(r"\{(\w+)", catalogue.messages.get(case, ""))
                assert {blank, *re.findall(r"\{(\w+)", words)} <= {*blanks, *inner}


def test_someone_unseen_takes_a_capital_only_at_the_start_of_a_sentence():
    someone = say("log.someone")
    assert FRENCH(say("summary.walks", who=someone, squares=2)).startswith("Quelqu’un hors de vue avance")
    assert FRENCH(say("gm.sheet", who=someone)) == "Le MJ modifie la fiche de quelqu’un hors de vue."
