from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.checking import check_file
from game.content.loading import load_encounter
from game.content.problems import FileRefusedError
from game.rules.dice import Dice
from game.rules.errors import FieldError
from tests.playing import state_of
from tests.scenes import ENGLISH

MAP = """<map orientation="orthogonal" width="8" height="6" tilewidth="16" tileheight="16">
<properties><property name="base_movement" type="int" value="5"/></properties>
<objectgroup name="things">
  <object id="1" class="wall" x="48" y="0" width="16" height="{wall}"/>
  <object id="2" class="start" x="8" y="72"><point/></object>{more}
</objectgroup></map>"""
CLEAN = """\
name: Duel
map: cartes/pré.tmx
options: {diagonals: alternating}
creatures:
  - name: "No"
    side: heroes
    at: [1, 1]
    hp: 8
    armour: 10
    hidden: false
    skills: [dash]
    stats: {for: 55, hab: 5}
    attacks:
      - {name: spear, damage: 1d8+3, range: reach}
  - {kind: goblin, side: foes, at: [6, 1]}
"""
TYPED = {
    "byte-order mark and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "Windows path in another case": CLEAN.replace("cartes/pré", r"Cartes\PRÉ"),
    "what YAML would retype": CLEAN.replace('"No"', "No")
    .replace("hp: 8", "hp: 08")
    .replace("r: 10", "r: 010"),
    "signs and spaces": CLEAN.replace("55", "55%").replace("hab: 5", 'hab: "+5"').replace("1d8+3", "1D8 + 3"),
    "capitals": CLEAN.replace("hp:", "HP:")
    .replace("heroes", "Heroes")
    .replace("goblin", "GOBLIN")
    .replace("reach", "Reach"),
    "loose lists": CLEAN.replace("[1, 1]", "1, 1")
    .replace("[dash]", "dash")
    .replace("hidden: false", "hidden:"),
    "no-break spaces": CLEAN.replace(": ", "\xa0:\xa0").replace("    ", "\xa0" * 4),
    "merge keys": CLEAN.replace(
        "{kind: goblin, side: foes,", "{<<: {kind: goblin, side: heroes}, side: foes,"
    ),
    "French": """\
nom: Duel
carte: cartes/pré.tmx
options: {diagonales: alternées}
créatures:
  - nom: No
    camp: héros
    case: [1, 1]
    pv: 8
    armure: 10
    caché: non
    compétences: [ruée]
    caractéristiques: {force: 55, habileté: 5}
    attaques:
      - {nom: spear, dégâts: 1d8+3, portée: allonge}
  - {genre: gobelin, camp: ennemis, case: [6, 1]}
""",
}


@pytest.fixture
def write(tmp_path):
    def write(text, name="duel.yaml", wall=48, more=""):
        (tmp_path / "cartes").mkdir(exist_ok=True)
        (tmp_path / "cartes/pré.tmx").write_text(MAP.format(wall=wall, more=more), "utf-8")
        (tmp_path / name).write_bytes(text.encode())
        return tmp_path / name

    return write


def problems(file):
    return [(problem.line or problem.square, ENGLISH(problem.cause)) for problem in check_file(file)]


@pytest.mark.parametrize("way", TYPED)
def test_a_file_as_typed_gives_the_same_battle_as_a_clean_one(write, way):
    assert state_of(load_encounter(write(TYPED[way])).battle()) == state_of(
        load_encounter(write(CLEAN)).battle()
    )


def test_every_mistake_comes_at_once_with_its_line_and_the_nearest_word(write):
    wrong = """\
map: cartes/pré.tmx
options: {diagonals: alternate}
creatures:
  - name: Maëlle
    at: [1, 1]
    hp: many
    armuor: 2
    size: 1
    size: 2
    attacks: [{name: bow, damage: 1f6, range: rangd}]
  - {kind: gobblin, at: [6, 1]}
  - {kind: orc, at: [3, 0]}
  - {kind: orc, at: [9, 0]}
"""
    assert sorted(problems(write(wrong))) == [
        (2, "unknown value “alternate”; did you mean “alternating”?"),
        (6, "“hp” must be a whole number, not “many”"),
        (7, "unknown field “armuor”; did you mean “armour”?"),
        (9, "“size” is given twice"),
        (10, "unknown value “rangd”; did you mean “ranged”?"),
        (10, "“1f6” is not a roll of dice; write it like 2d6+3"),
        (11, "unknown kind “gobblin”; did you mean “goblin”?"),
        (12, "Orc at [3, 0] stands in a wall"),
        (13, "Orc at [9, 0] is outside the map, which has 8 x 6 squares from [0, 0]"),
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "empty"),
        ("map: a\n\tname: b", "tab"),
        ("name: Act 1: the bridge", "colon"),
        ("creatures: [{kind: orc\nname: b", "not closed"),
        ("map: gone.tmx", "cannot find the file"),
        ("creatures: [{kind:orc, at: [1, 1]}]", "needs a space"),
        ("a: " + "[" * 5000 + "]" * 5000, "limit"),
        ("a: &a [*a]", "limit"),
        ("a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "limit"),
        ("#" * 3_000_000, "larger than the limit"),
        ("map: cartes/pré.tmx\ncreatures: [" + "orc, " * 1001 + "]", "at most 1000 creatures"),
    ],
    ids=lambda value: value[:16],
)
def test_a_broken_or_oversized_file_names_its_cause(write, text, words):
    assert any(words in cause for _, cause in problems(write(text)))


def test_a_party_takes_the_start_squares_then_those_beside_them(write):
    write("- {kind: knight}\n- {kind: mage}", "party.yaml")
    battle = load_encounter(write("map: cartes/pré.tmx\nparty: party.yaml")).battle()
    knight, mage = battle.present()
    assert (knight.at, knight.distance(mage), mage.side) == ((0, 4), 1, "heroes")
    assert battle.rules.options.base_movement == 5


def test_a_gms_bestiary_adds_kinds_and_any_field_may_be_overridden(write):
    write("troll: {hp: 40, stats: {for: 70, con: 80}}", "mine.yaml")
    file = write(
        "map: cartes/pré.tmx\nbestiary: mine.yaml\ncreatures: [{kind: troll, at: [1, 1], stats: {for: 20}}]"
    )
    (troll,) = load_encounter(file).battle().present()
    assert (troll.hp, troll.sheet.stats.strength, troll.sheet.stats.con) == (40, 20, 80)
    assert problems(file.with_name("mine.yaml")) == []


def creature(x, **properties):
    listed = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
    opening = f'<object id="{9 + x}" class="creature" x="{16 * x + 8}" y="8">'
    return f"{opening}<properties>{listed}</properties><point/></object>"


def test_a_map_with_creatures_plays_with_no_yaml(write):
    file = write(
        "", more=creature(0, kind="knight", side="heroes") + creature(6, kind="Goblin", hidden="true", hp="3")
    )
    knight, goblin = load_encounter(file.parent / "cartes/pré.tmx").battle().present()
    assert (knight.side, goblin.side, goblin.hidden, goblin.hp, goblin.at) == (
        "heroes",
        "foes",
        True,
        3,
        (6, 0),
    )


def test_mistakes_on_a_map_are_placed_by_square(write):
    file = write("", more=creature(0, kind="gobblin") + creature(3, kind="orc")).parent / "cartes/pré.tmx"
    assert problems(file) == [
        ((0, 0), "unknown kind “gobblin”; did you mean “goblin”?"),
        ((3, 0), "Orc at [3, 0] stands in a wall"),
    ]


def test_sides_that_can_never_meet_get_a_warning(write):
    (problem,) = check_file(write(CLEAN, wall=96))
    assert problem.warning
    assert "can never reach" in ENGLISH(problem.cause)


def test_a_mangled_file_is_read_or_refused_and_never_crashes(write):
    luck, refused = Random(1), 0
    scraps = [
        "[",
        "]",
        "{",
        "}",
        ":",
        "- ",
        "\n",
        "~",
        "*a",
        "&a ",
        "!!binary ",
        "? ",
        "<<: ",
        "1e99",
        "-1",
        '""',
        "\0",
        "[]",
        "{}",
    ]
    for _ in range(150):
        start = luck.randrange(len(CLEAN))
        try:
            load_encounter(
                write(CLEAN[:start] + luck.choice(scraps) + CLEAN[start + luck.choice((0, 1, 6)) :])
            ).battle()
        except FileRefusedError:
            refused += 1
    assert 50 < refused < 150


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text("0123456789dD+-−% x", max_size=12))
def test_dice_that_can_be_read_are_written_back_the_same(written):
    with suppress(FieldError):
        dice = Dice.parse(written)
        assert Dice.parse(str(dice)).bonus == dice.bonus
        assert sorted(Dice.parse(str(dice)).sides) == sorted(dice.sides)


@pytest.mark.parametrize(
    ("clean", "typed", "words"),
    [
        ("side: heroes", "side: hereos", "did you mean “heroes”?"),
        ("options: {diagonals: alternating}", "diagonals: alternating", "goes under “options”"),
        ("range: reach", "range: 30 yards", "a number of squares"),
        ("at: [1, 1]", "at: [1]", "too short"),
        ("name: Duel", "name: " + "x" * 99, "limit of 80"),
    ],
)
def test_a_likely_slip_gets_advice(write, clean, typed, words):
    ((_, cause),) = problems(write(CLEAN.replace(clean, typed)))
    assert words in cause


def test_a_mistake_in_the_heading_or_on_the_map_hides_none_of_the_creatures(write):
    mud = '<object id="7" class="difficult" x="0" y="0" width="16" height="16"><properties>'
    mud += '<property name="cost" value="steep"/></properties></object>'
    file = write(
        "difficulty: esay\n" + CLEAN.replace("goblin", "gobblin"), more=mud + creature(3, kind="orc")
    )
    assert {place for place, _ in problems(file)} == {1, 16, (0, 0), (3, 0)}


def test_a_party_written_for_other_rules_gets_a_warning(write):
    write("rules: d20\ncreatures: [knight]", "party.yaml")
    (problem,) = check_file(write("map: cartes/pré.tmx\nparty: party.yaml"))
    assert problem.warning
    assert "written for “d20”" in ENGLISH(problem.cause)


@pytest.mark.parametrize(
    ("rules", "sheet", "count"),
    [
        ("rulebook", "{kind: gobln, hp: y, at: [3, 0]}", 3),
        ("d20", "{name: a, at: [1, 1], hp: 3, armour: chainmial, class: figter, attacks: [longswrod]}", 3),
        ("adnd", "{name: a, at: [1, 1], hp: x, armour: plat, shield: targ}", 3),
        ("brigandyne", "{name: a, at: [3, 0], hp: x, stats: {con: 3}}", 3),
    ],
)
def test_one_sheets_mistakes_come_together(write, rules, sheet, count):
    assert len(problems(write(f"map: cartes/pré.tmx\nrules: {rules}\ncreatures: [{sheet}]"))) == count


def test_past_two_hundred_errors_the_rest_are_not_listed(write):
    found = problems(
        write("map: cartes/pré.tmx\noptions: {" + ", ".join(f"k{n}: 1" for n in range(5000)) + "}")
    )
    assert len(found) == 201
    assert "not listed" in found[-1][1]


def test_natural_slips_are_told_for_what_they_are(write):
    wrong = (
        "map: cartes/pré.tmx\ncreatures:\n  - {kind: orc, at: (4,4)}\n  - {kind: orc, at: [1, 1], speed: 6}"
    )
    assert {
        (3, "a comma cuts “4)” off from the field before it; write a square as [4, 4]"),
        (4, "a creature’s speed is its “move”, in squares"),
    } <= set(problems(write(wrong)))


def test_a_second_word_for_the_foes_is_doubted_only_beside_the_first(write):
    assert not problems(write(CLEAN.replace("foes", "monsters")))
    assert problems(write(CLEAN + "  - {kind: orc, side: Monsters, at: [6, 2]}")) == [
        (16, "“Monsters” is a side of its own, hostile to all; did you mean “foes”?")
    ]
