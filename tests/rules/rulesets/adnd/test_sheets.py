import pytest

from game.content.creatures.creature_files import load_creatures
from game.content.loading import load_encounter
from game.folders import MAPS
from tests.rules.rulesets.adnd.fixtures import SWORD, card, fighter, hint, mistakes, scene
from tests.scenes import ENGLISH


def built(calling, *attacks, **sheet):
    return {"class": calling, "attacks": list(attacks)} | sheet


def bought(name, percentage, **line):
    return {"name": name, "bought": percentage} | line


@pytest.mark.parametrize(
    ("sheet", "hp"),
    [
        (built("warrior"), 10),
        (built("wizard"), 8),
        (built("wizard", abilities={"con": 18}), 12),
        (built("priest", level=3, abilities={"con": 15}), 21),
        (built("warrior", level=11, abilities={"con": 16}), 82),
        (built("rogue", hp=5), 5),
        ({"hit_dice": "4+1"}, 19),
        ({"hit_dice": "1/2"}, 3),
    ],
)
def test_hit_points(sheet, hp):
    assert scene(A=sheet)["A"].hp == hp


@pytest.mark.parametrize(
    ("sheet", "starts"),
    [
        (built("warrior", "club"), "40%, 1d6 bludgeoning"),
        (built("priest", "club"), "35%"),
        (built("rogue", "club"), "30%"),
        (built("wizard", bought("club", 16)), "41%"),
        (built("warrior", "battle axe", bought("hatchet", 30)), "40%"),
        (built("warrior", "battle axe", bought("hatchet", 31)), "45%"),
        (built("warrior", "mace", bought("hatchet", 31)), "40%"),
        (built("warrior", "longsword +2", abilities={"str": "18/76"}), "60%, 1d8+6"),
        (built("warrior", "longbow", abilities={"str": 19, "dex": 17}), "50%, 1d8 "),
        (
            built("warrior", bought("mace", 20, specialised=True)),
            "65%, 1d6+3 bludgeoning, melee, speed 7, 3/2",
        ),
        (built("warrior", SWORD, abilities={"str": 19}), "70%, 1d8 "),
        ({"thac0": 15, "hp": 9, "attacks": ["bite"]}, "65%, 1d4 piercing"),
        ({"hit_dice": 4, "attacks": ["bite"]}, "55%"),
        (built("wizard", level=12, spells=["fireball"]), "10d6 spell"),
    ],
)
def test_percentage_and_damage_are_built_up_unless_the_line_gives_totals(sheet, starts):
    assert hint(sheet).startswith(starts)


def test_a_spear_has_reach_from_the_tables_but_a_line_of_totals_is_melee_unless_it_says_so():
    assert "reach" in hint(built("warrior", "spear"))
    assert "melee" in hint(fighter(SWORD | {"name": "spear"}))


def test_a_blast_named_after_a_weapon_is_not_that_weapon():
    blast = {"name": "arc électrique", "damage": "2d6", "range": 5, "area": "burst"}
    assert hint(fighter(blast)) == "2d6 slashing, 5 squares, burst, speed 5, save for half"


def test_a_french_sheet_is_the_same_sheet():
    french = {
        "classe": "Guerrier",
        "niveau": 2,
        "caracs": {"FOR": 17, "dextérité": 16},
        "armure": "Cotte de mailles",
        "bouclier": "Écu",
        "attaques": [{"nom": "Épée longue +1", "acheté": "20 %"}],
    }
    english = built(
        "warrior",
        bought("longsword +1", 20),
        level=2,
        abilities={"str": 17, "dex": 16},
        armour="mail",
        shield="ecu",
    )
    assert (hint(french), card(scene(A=french), "A")) == (hint(english), card(scene(A=english), "A"))


@pytest.mark.parametrize(
    ("sheet", "complaint"),
    [
        (built("warrior", bought("mace", 40)), None),
        (built("warrior", bought("mace", 40), bought("dagger", 1)), "at most 8 can go to weapons"),
        (built("wizard", bought("dagger", 22), level=2), None),
        (built("wizard", bought("dagger", 23), level=2), "at most 11 can go to weapons, which buys 22%"),
        (built("warrior", bought("mace", 68), level=4), None),
        (built("warrior", bought("mace", 69), level=4), "the cap at level 4 is 108%"),
        (built("warrior", bought("mace", 19, specialised=True)), "specialising takes 60%"),
        (built("rogue", proficiencies=[{"name": "x", "score": 9, "points": 16}]), None),
        (
            built("rogue", bought("club", 1), proficiencies=[{"name": "x", "score": 9, "points": 16}]),
            "spends 17",
        ),
        (built("rogue", proficiencies=[{"name": "x", "score": 9, "points": 17}], extra_points=1), None),
        (built("warrior", bought("mace", 5, hit=50)), "keep one or the other"),
        (built("warrior", {"name": "two-handed axe", "one_handed": True}), "that takes STR 20"),
        (built("warrior", {"name": "halberd", "one_handed": True}, abilities={"str": 25}), "axe or sword"),
        (built("warrior", {"name": "sling", "piercing_arrows": 2}), "need a bow"),
        (built("warrior", {"name": "bow", "like": "longbow"}), None),
        (built("warrior", {"name": "mace +1", "magic": 2}), "has another plus"),
        (built("warrior", armour={"name": "mail +1", "magic": 0}), "has another plus"),
        (built("warrior", {"name": "mace +1, +3 vs undead", "magic": "+3"}), None),
        ({"hit_dice": 4, "level": 7}, "“level” needs a “class”"),
        ({"hit_dice": "4+1", "level": 4}, None),
        (built("warrior", "longswrod"), "did you mean “longsword”?"),
        (built("warrior", armour="brigantine"), "did you mean “brigandine”?"),
        (built("warrior", armour="none", shield="aucun"), None),
        (built("warrior", armour={"name": "mail", "v_shaped": True}), "only plate"),
        (built("warrior", {"name": "mace", "rate": "fast"}), "not a number of attacks"),
        (built("warrior", {"name": "mace", "rate": "1/0"}), "not a number of attacks"),
        (built("warrior", abilities={"str": 26}), "at most 25"),
        ({"hit_dice": "lots"}, "not a number of hit dice"),
        ({"hit_dice": 2, "powers": ["regenaration"]}, "did you mean “regeneration”?"),
        ({"hp": 5, "attacks": [bought("mace", 5)]}, "only a sheet with a “class”"),
        ({"attacks": [SWORD]}, "“hp” is missing"),
    ],
)
def test_check_enforces_the_limits_and_names_mistakes(tmp_path, sheet, complaint):
    found = mistakes(tmp_path, **sheet)
    assert [complaint in cause for cause in found] == [True] if complaint else found == []


def test_every_kind_reads_back_from_its_card():
    encounter = load_encounter(MAPS / "ledge.yaml")
    rules = encounter.rules
    for kind in encounter.bestiary.kinds():
        written = encounter.bestiary.recruit_of_kind(kind).sheet_json
        assert rules.read(written, rules.sheet_form).to_json() == written


def test_a_kinds_armour_can_be_worn_without_naming_it_again():
    assert card(scene(b={"kind": "guard", "armour": {"wear": 5}}), "b")["Armour"] == "10/15"


def test_a_gm_can_change_a_cell_or_add_a_row():
    lamellar = {"name": "lamellar", "slashing": [25, 2], "piercing": [9, 1], "bludgeoning": [5, 0], "pd": 12}
    tables = {"armours": {"lamellar": lamellar, "mail": {"slashing": [30, 4]}}}
    fight = scene(A=fighter(armour="Lamellar"), b=fighter(armour="mail"), tables=tables)
    assert (card(fight, "A")["Slash"], card(fight, "A")["Armour"]) == ("25%/2", "12/12")
    assert (card(fight, "b")["Slash"], card(fight, "b")["Pierce"]) == ("30%/4", "10%/1")


@pytest.mark.parametrize(
    ("name", "row"),
    [
        ("hachette", "hatchet"),
        ("hache de jet", "throwing_axe"),
        ("arme d’hast", "halberd"),
        ("pique", "pike"),
        ("épée à deux mains", "two_handed_sword"),
        ("épée bâtarde", "bastard_sword"),
        ("épée large", "broadsword"),
        ("hache à deux mains", "two_handed_axe"),
        ("hache de bataille", "battle_axe"),
        ("arbalète lourde", "heavy_crossbow"),
        ("baliste", "ballista"),
        ("catapulte", "catapult"),
        ("arc long", "longbow"),
        ("arc court", "short_bow"),
        ("fléchettes", "dart"),
        ("dagues de jet", "throwing_dagger"),
        ("épée longue", "longsword"),
        ("épée courte", "short_sword"),
        ("dague", "dagger"),
        ("couteau", "knife"),
    ],
)
def test_every_weapon_of_the_house_rules_has_a_row(name, row):
    assert scene(A=built("warrior", name))["A"].sheet.attacks[0].like == row


def test_a_throwing_dagger_is_a_missile_and_broad_swords_are_heavy():
    thrower = built("warrior", "dague de jet", abilities={"dex": 21})
    assert hint(thrower).endswith("speed 1, 3 a round")
    assert scene("A..b", A=built("warrior", "dague de jet")).odds("A", "attack:0", "b").hit == pytest.approx(
        0.39
    )
    for sword in ("broadsword", "bastard sword"):
        assert "speed 5" in hint(built("warrior", sword, abilities={"str": 19}))


@pytest.mark.parametrize(
    ("name", "plus"),
    [
        ("+1 longsword", 1),
        ("longsword+2", 2),
        ("longsword (+2)", 2),
        ("longsword -1", -1),
        ("longsword +1, +3 vs undead", 1),
        ("longsword 1d8+2", 0),
        ("longsword (+10%)", 0),
    ],
)
def test_a_plus_is_read_wherever_it_stands_in_a_name(name, plus):
    assert scene(A=built("warrior", name))["A"].sheet.attacks[0].magic == plus


def test_two_weapons_on_a_line_and_a_range_of_hit_dice_are_refused(tmp_path):
    assert "names two weapons" in mistakes(tmp_path, **built("warrior", "longsword/dagger"))[0]
    assert "is a range" in mistakes(tmp_path, hit_dice="4–7")[0]
    assert not mistakes(tmp_path, hit_dice="1–1", armour="+1 Besantine (cuir clouté)")


def test_a_save_that_holds_a_range_of_hit_dice_still_opens():
    rules = scene().battle.rules
    assert rules.read('{"name": "b", "hp": 5, "hit_dice": "4-7"}', rules.sheet_form).hit_dice == "4-7"


def test_a_save_that_holds_a_stray_level_or_two_pluses_still_opens():
    rules = scene().battle.rules
    saved = '{"name": "b", "hp": 5, "hit_dice": 4, "level": 7, "attacks": [{"name": "+1 mace", "magic": 0}]}'
    sheet = rules.read(saved, rules.sheet_form)
    assert (sheet.effective_level, sheet.attacks[0].magic) == (4, 0)


def test_like_wins_over_a_name_that_has_its_own_row():
    (sword,) = scene(A=built("warrior", {"name": "bastard sword", "like": "longsword"}))["A"].sheet.attacks
    assert (sword.like, sword.speed) == ("longsword", 5)


def test_an_attack_with_no_percentage_goes_by_level_and_is_warned_of(tmp_path):
    path = tmp_path / "monsters.yaml"
    path.write_text("troll: {hp: 63, attacks: [{name: club, damage: 2d6+6}]}")
    battle, warnings = load_creatures(path, "adnd", [])
    assert ENGLISH(battle.rules.attacks(battle.present()[0])[0].hint()).startswith("45%")
    assert ["“club” has no percentage" in ENGLISH(each.cause) for each in warnings] == [True]
