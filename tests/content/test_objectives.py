import pytest

from game.content.checking import check_file
from game.content.loading import load_encounter
from game.folders import MAPS
from tests.scenes import ENGLISH

CREATURES = """
creatures:
  - {kind: bandit, name: Berthe, side: heroes, at: [3, 8]}
  - {kind: bandit, name: Merchant, side: neutral, at: [4, 8]}
  - {kind: ogre, name: "Grum, the chief", at: [17, 7]}
  - {kind: goblin, at: [19, 10]}
  - {kind: goblin, at: [18, 12]}
"""


@pytest.fixture
def write(tmp_path):
    def written(text):
        file = tmp_path / "toll.yaml"
        file.write_text(f"{text}\nmap: '{MAPS / 'bridge.tmx'}'{CREATURES}", encoding="utf-8")
        return file

    return written


def test_french_gives_the_same_objectives_as_english(write):
    english = "objectives: {reach: [18, 5], fell: goblin, protect: Merchant, hold: {room: Ford, rounds: 3}"
    french = "objectifs: {atteindre: [18, 5], abattre: Gobelin, protéger: merchant"
    french += ", tenir: {pièce: ford, rounds: 3}"
    first = load_encounter(write(english + ", survive: 5, within: 6}")).objectives
    assert [each.kind for each in first] == ["reach", "fell", "protect", "hold", "survive", "within"]
    assert load_encounter(write(french + ", survivre: 5, délai: 6}")).objectives == first


@pytest.mark.parametrize(
    ("written", "names"),
    [
        ("fell: goblin", ["goblin", "goblin 2"]),
        ("fell: Goblin 2", ["goblin 2"]),
        ("fell: Grum, the chief", ["grum, the chief"]),
        ("protect: Berthe, Merchant", ["berthe", "merchant"]),
        ("protect: [Berthe, Merchant]", ["berthe", "merchant"]),
        ("- protect: Berthe\n  - protect: Merchant", ["berthe", "merchant"]),
    ],
)
def test_a_name_stands_for_all_who_bear_it(write, written, names):
    battle = load_encounter(write(f"objectives:\n  {written}")).battle()
    assert [
        ENGLISH(battle.creatures[n].name).lower() for each in battle.objectives for n in each.who
    ] == names


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("protect: Merchnt", "Did you mean “Merchant”?"),
        ("fell: Dragon", "nobody here is called that"),
        ("fell: Berthe", "is one of the party"),
        ("fell:", "“fell” names nothing"),
        ("protect: []", "“protect” names nothing"),
        ("reach: Attic", "no such room"),
        ("hold: {room: Attic, rounds: 2}", "no such room"),
        ("hold: {room: Ford}", "rounds"),
        ("reach: [99, 1]", "off the map"),
        ("reach: [-1, 1]", "off the map"),
        ("reach: [17, 1]", "in a wall"),
        ("reach: [1, 2, 3]", "a square such as"),
        ("survive: 0", "survive"),
        ("{survive: 5, within: 3}", "takes longer"),
        ("{fell: Merchant, protect: Merchant}", "both felled and protected"),
        ("conquer: Ford", "conquer"),
    ],
)
def test_check_refuses_an_objective_that_cannot_be_played(write, written, words):
    (problem,) = check_file(write(f"objectives:\n  {written}"))
    assert (problem.line, problem.warning) == (2, False)
    assert words in ENGLISH(problem.cause)
