"""Stat blocks as people paste them. The creatures are made up, in the layouts of the books."""

import textwrap
from random import Random

import pytest

from game.content.creatures.bestiary import Bestiary
from game.content.creatures.pasting import import_stat_blocks
from game.content.creatures.sheet_values import SheetConverter
from game.content.forms.reader import Reader
from game.content.loading import read_ruleset
from game.rules.notation.stat_blocks import StatBlockError
from tests.scenes import ENGLISH

TABLE = """Bog Hulk
\tLarge Giant
Hit Dice:\t7d8+28 (59 hp)
Initiative:\t+1
Speed:\t30 ft. (6 squares), fly 60 ft. (poor)
Armor Class:\t17 (–1 size, +1 Dex, +7 natural), touch 10, flat-footed 16
Base Attack/Grapple:\t+5/+14
Attack:\tClaw +9 melee (1d6+5)
Full Attack:\t2 claws +9 melee (1d6+5) and bite +4 melee (1d8+2/19–20 plus poison)
Space/Reach:\t10 ft./10 ft.
Special Attacks:\tBreath weapon, poison, wallow
Special Qualities:\tDamage reduction 5/silver, darkvision 60 ft., immunity to acid and cold, low-light \
vision, regeneration 3, resistance to electricity 10 and fire 5
Saves:\tFort +9*, Ref +3, Will –1
Abilities:\tStr 21, Dex 12, Con 19, Int 6, Wis 5, Cha 6
Skills:\tListen +5, Move Silently +6*
Feats:\tAlertness, Power Attack
Challenge Rating:\t6
"""
PROSE = """Combat
Breath Weapon (Su): 30-foot cone, once every 1d4 rounds, damage 4d6 acid, Reflex DC 17 half.
Poison (Ex): Injury, Fortitude DC 16, initial damage 1d4 Str, secondary damage 2d4 Str.
Regeneration (Ex): Fire and silver weapons deal normal damage to a bog hulk.
Wallow (Ex): In mud, a bog hulk cannot be told from a heap of peat.
"""
FRENCH = """Bog Hulk
Géant de taille G
Dés de vie\u00a0: 7d8+28 (59 pv)
Initiative\u00a0: +1
Vitesse de déplacement\u00a0: 9 m (6 cases), vol 18 m (médiocre)
Classe d’armure\u00a0: 17 (–1 taille, +1 Dex, +7 naturelle), contact 10, pris au dépourvu 16
Attaque de base/lutte\u00a0: +5/+14
Attaque\u00a0: griffe (+9 corps à corps, 1d6+5)
Attaque à outrance\u00a0: 2 griffes (+9 corps à corps, 1d6+5) et morsure (+4 corps à corps, 1d8+2/19–20 et \
venin)
Espace occupé/allonge\u00a0: 3 m/3 m
Attaques spéciales\u00a0: souffle, venin, vautrage
Particularités\u00a0: immunité contre l’acide et le froid, réduction des dégâts (5/argent), régénération \
(3), résistance à l’électricité (10) et au feu (5), vision dans le noir (18 m), vision nocturne
Jets de sauvegarde\u00a0: Réf +3, Vig +9, Vol –1
Caractéristiques\u00a0: For 21, Dex 12, Con 19, Int 6, Sag 5, Cha 6
Compétences\u00a0: Déplacement silencieux +6, Perception auditive +5
Dons\u00a0: Attaque en puissance, Vigilance
Facteur de puissance\u00a0: 6

Souffle (Sur). Cône de 9 mètres de long, tous les 1d4 rounds\u00a0; 4d6 points de dégâts d’acide, jet de \
Réflexes (DD 17) pour demi-dégâts.
Venin (Ext). Blessure, jet de Vigueur (DD 16), effet initial perte temporaire de 1d4 points de For, effet \
secondaire perte temporaire de 2d4 points de For.
Régénération (Ext). Le feu et les armes en argent lui infligent des dégâts normaux.
"""
PARAGRAPH = """Bog Hulk (2): CR 6; Large giant; HD 7d8+28; hp 59 each; Init +1; Spd 30 ft., fly 60 ft. \
(poor); AC 17 (-1 size, +1 Dex, +7 natural), touch 10, flat-footed 16; Base Atk +5; Grp +14; Atk +9 melee \
(1d6+5, claw); Full Atk +9 melee (1d6+5, 2 claws) and +4 melee (1d8+2/19-20 plus poison, bite); \
Space/Reach 10 ft./10 ft.; SA breath weapon, poison, wallow; SQ DR 5/silver, darkvision 60 ft., immunity \
to acid and cold, low-light vision, regeneration 3, resistance to electricity 10 and fire 5; AL CE; SV \
Fort +9, Ref +3, Will -1; Str 21, Dex 12, Con 19, Int 6, Wis 5, Cha 6.
Skills and Feats: Listen +5, Move Silently +6; Alertness, Power Attack.
"""
FRENCH_PARAGRAPH = """Bog Hulk : FP 6 ; géant de taille G ; DV 7d8+28 ; pv 59 ; Init +1 ; VD 9 m, vol 18 m \
; CA 17 (contact 10, pris au dépourvu 16) ; BBA +5 ; Lutte +14 ; Att griffe (+9 corps à corps, 1d6+5) ; \
Out 2 griffes (+9 corps à corps, 1d6+5) et morsure (+4 corps à corps, 1d8+2/19-20 et venin) ; Esp/all 3 \
m/3 m ; AS souffle, venin ; Part immunité contre l’acide et le froid, RD 5/argent, régénération 3, \
résistance à l’électricité (10) et au feu (5), vision dans le noir (18 m), vision nocturne ; AL CM ; JS \
Réf +3, Vig +9, Vol -1 ; For 21, Dex 12, Con 19, Int 6, Sag 5, Cha 6.
Compétences et dons : Déplacement silencieux +6, Perception auditive +5 ; Attaque en puissance, Vigilance.
"""
LATER_BOOKS = """BOG HULK CR 6
Usually CE Large giant
Init +1; Senses darkvision 60 ft., low-light vision; Listen +5
AC 17, touch 10, flat-footed 16 (-1 size, +1 Dex, +7 natural)
hp 59 (7 HD); regeneration 3; DR 5/silver
Immune acid, cold
Resist electricity 10, fire 5
Fort +9, Ref +3, Will -1
Speed 30 ft. (6 squares), fly 60 ft. (poor)
Melee 2 claws +9 each (1d6+5) and
bite +4 (1d8+2/19-20 plus poison)
Space 10 ft.; Reach 10 ft.
Base Atk +5; Grp +14
Special Actions breath weapon
Abilities Str 21, Dex 12, Con 19, Int 6, Wis 5, Cha 6
Feats Alertness, Power Attack
Skills Listen +5, Move Silently +6
"""
COLUMNS = [
    ["", "Mire Hound", "Greater Mire Hound"],
    ["", "Medium Magical Beast", "Large Outsider (Fire)"],
    ["Hit Dice:", "3d10+3 (19 hp)", "9d8+27 (67 hp)"],
    ["Speed:", "40 ft. (8 squares)", "50 ft. (10 squares), swim 20 ft."],
    [
        "Armor Class:",
        "14 (+4 natural), touch 10, flat-footed 14",
        "18 (–1 size, +9 natural), touch 9, flat-footed 18",
    ],
    ["Full Attack:", "Bite +5 melee (1d6+3)", "Bite +13 melee (2d6+5) and 2 claws +8 melee (1d6+2)"],
    ["Special Attacks:", "—", "Pounce"],
    ["Special Qualities:", "Darkvision 60 ft., scent", "Damage reduction 5/magic, scent"],
    ["Saves:", "Fort +4, Ref +3, Will +1", "Fort +9, Ref +6, Will +7"],
    [
        "Abilities:",
        "Str 15, Dex 10, Con 13, Int 2, Wis 10, Cha 6",
        "Str 21, Dex 10, Con 17, Int 6, Wis 12, Cha 8",
    ],
    ["Feats:", "Alertness, Iron Will", "Improved Initiative, Weapon Focus (bite)"],
]


@pytest.fixture(scope="module")
def bestiary():
    return Bestiary(read_ruleset(Reader(), "d20"))


@pytest.fixture
def paste(bestiary):
    return lambda text: import_stat_blocks(text, bestiary, ENGLISH, "Nameless")


def sheet_of(bestiary, kind):
    rules = bestiary.rules
    return rules.read(SheetConverter(bestiary).check(kind.written).recruit.sheet_json, rules.sheet_form)


def wrapped(text, width=38):
    return "\n".join(textwrap.fill(line.replace("\t", " "), width) for line in text.splitlines())


def table(between):
    return "\n".join(between.join(row) for row in COLUMNS)


FORMS = {
    "tabs": TABLE + PROSE,
    "spaces": (TABLE + PROSE).replace("\t", " "),
    "a cell on each line": (TABLE + PROSE).replace("\t", "\n"),
    "no colons": TABLE.replace(":\t", "\t") + PROSE,
    "notepad": "\ufeff" + (TABLE + PROSE).replace("–", "-").replace("\n", "\r\n\r\n"),
    "pdf": wrapped(TABLE + PROSE).replace("fl", "ﬂ").replace("fi", "ﬁ").replace(" ft", "\u00a0ft") + "\f",
    "markdown": "## "
    + TABLE.replace(":\t", ":** | ").replace("\n", " |\n| **").replace("Hulk |", "Hulk")
    + "\n"
    + PROSE,
    "French": FRENCH,
    "French, wrapped": wrapped(FRENCH),
    "paragraph": PARAGRAPH + PROSE,
    "paragraph, wrapped": wrapped(PARAGRAPH + PROSE),
    "French paragraph": FRENCH_PARAGRAPH + FRENCH.split("\n\n")[1],
    "later books": LATER_BOOKS + PROSE,
}


@pytest.mark.parametrize("form", FORMS)
def test_every_layout_gives_the_same_creature(bestiary, paste, form):
    (kind,) = paste(FORMS[form])
    sheet = sheet_of(bestiary, kind)
    assert (kind.key, kind.doubts) == ("bog_hulk", ())
    assert (sheet.hp, sheet.hit_dice, sheet.cr, sheet.type, sheet.size, sheet.reach) == (
        59,
        7,
        "6",
        "giant",
        2,
        2,
    )
    assert (sheet.ac, sheet.touch, sheet.flat_footed, sheet.initiative, sheet.grapple) == (17, 10, 16, 1, 14)
    assert (sheet.saves.fort, sheet.saves.ref, sheet.saves.will, sheet.abilities.wis) == (9, 3, -1, 5)
    assert (sheet.move, sheet.fly, sheet.darkvision, sheet.low_light_vision) == (6, 12, 12, True)
    assert (set(sheet.immune), dict(sheet.resist)) == ({"acid", "cold"}, {"electricity": 10, "fire": 5})
    assert sheet.defences.reduction == (5, (("silver",),))
    assert sheet.defences.regeneration == (3, ("fire", "silver"))
    assert {"alertness", "power_attack"} <= set(sheet.stats.feats)
    assert sheet.stats.skill("move_silently")[1] == 6
    claws, bite = sheet.attacks
    assert (claws.bonus, claws.further, str(claws.damage), claws.hands) == (9, (9,), "1d6+5", 0)
    assert (bite.bonus, str(bite.damage), bite.critical) == (4, "1d8+2", "19-20/x2")
    (poison,), (breath,) = bite.effects, sheet.actions
    assert (poison.name, poison.to, str(poison.amount), poison.dc, poison.save) == (
        "drain",
        "str",
        "1d4",
        16,
        "fort",
    )
    assert (breath.area, str(breath.damage), breath.type, breath.dc) == ("cone 6", "4d6", ("acid",), 17)
    assert str(breath.recharge) == "1d4"


def test_what_is_not_automated_is_listed_and_kept(paste):
    (kind,) = paste(TABLE + "Lair Size:\t3 rooms\nTreasure:\tDouble\nIt smells of peat.\n" + PROSE)
    assert kind.left_to_gm == ("Poison: secondary damage 2d4 Str", "wallow", "Lair Size: 3 rooms")
    assert all(words in kind.written["notes"] for words in ("wallow", "Treasure: Double", "smells of peat"))
    assert "heap of peat" in kind.written["traits"][-1]["text"]


def test_without_its_prose_a_poison_is_left_to_the_gm(paste):
    (kind,) = paste(TABLE)
    assert {"bite: poison", "Breath weapon"} <= set(kind.left_to_gm)
    assert kind.written["attacks"][1]["effects"] == [{"name": "note", "text": "poison"}]
    assert [doubt.key for doubt in kind.doubts] == ["d20.paste.regeneration"]


@pytest.mark.parametrize("between", [" ", "    ", "\n", " | "])
def test_columns_need_no_tabs(paste, between):
    lesser, greater = kinds = paste(table("\t"))
    assert (lesser.key, lesser.written["hp"], lesser.written["feats"]) == (
        "mire_hound",
        "19",
        ["Alertness", "Iron Will"],
    )
    assert (greater.written["immune"], greater.written["damage_reduction"]) == (["fire"], "5/magic")
    assert paste(table(between)) == kinds


def test_the_prose_of_one_column_is_not_played_by_another(paste):
    breath = "Breath Weapon (Su): 10-foot line, damage {}d6 fire, Reflex DC {} half.\n"
    text = table("\t").replace("—\tPounce", "Breath weapon\tBreath weapon") + "\n" + breath.format(2, 12)
    assert ["actions" in kind.written for kind in paste(text)] == [True, False]
    both = paste(text + "Greater Mire Hound\n" + breath.format(6, 19))
    assert [kind.written["actions"][0]["dc"] for kind in both] == ["12", "19"]


def test_a_file_may_hold_blocks_of_every_layout(paste):
    kinds = paste("\n".join([TABLE + PROSE, table(" "), "", PARAGRAPH, FRENCH, LATER_BOOKS]))
    assert [kind.key for kind in kinds] == [
        *("bog_hulk", "mire_hound", "greater_mire_hound"),
        *("bog_hulk_2", "bog_hulk_3", "bog_hulk_4"),
    ]
    assert ["actions" in kind.written for kind in kinds] == [True, False, False, False, True, False]


def test_older_books_give_damage_in_a_row_of_its_own(paste):
    rows = "Attacks: 2 claws +9 melee, bite +4 melee\nDamage: Claw 1d6+5, bite 1d8+2\n"
    (kind,) = paste(TABLE[: TABLE.index("Attack:\t")] + rows + TABLE[TABLE.index("Space") :])
    assert [(each["bonus"], each["damage"]) for each in kind.written["attacks"]] == [
        ("+9/+9", "1d6+5"),
        ("+4", "1d8+2"),
    ]


def test_routines_that_share_a_weapon_keep_their_own_figures(paste):
    routines = (
        "2 claws +9 melee (1d6+5) and bite +4 melee (1d8+2); or greataxe +9/+4 melee (3d6+7/x3) and bite +2"
    )
    (kind,) = paste(TABLE.replace(TABLE.splitlines()[8], f"Full Attack: {routines} melee (1d8)"))
    assert kind.written["full_attack"] == "claw and bite, or greataxe and bite +2 (1d8)"


def test_a_figure_that_no_sheet_holds_becomes_a_note(paste):
    (kind,) = paste(TABLE.replace("5/silver", "5/cheese"))
    assert "damage_reduction" not in kind.written and "5/cheese" in kind.written["notes"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" \n", "there is no text"),
        ("Dear Anna,\nNote: the troll has 63 hp and an AC of 16.", "this is no stat block"),
        (TABLE.replace("Hit Dice:\t7d8+28 (59 hp)\n", ""), "incomplete"),
        (TABLE.replace("Armor Class:\t17", "Armor Class:\tthick"), "gives no armour class"),
        (TABLE.replace("59 hp", "59000 hp"), "Bog Hulk cannot be read"),
        (TABLE + "\n" + TABLE.replace("Hit Dice:\t7d8+28 (59 hp)\n", ""), "the rows of another"),
        (table(" ").replace(" Fort +9, Ref +6, Will +7", ""), "cannot be shared among 2 columns"),
        ("x" * 1_000_001, "limit of 1 MB"),
        ("Imp\nHD: 1d8 (4 hp)\nAC: 12\nInit: +1\n" * 1001, "limit of 1000 creatures"),
    ],
    ids=range(9),
)
def test_a_refusal_says_why(paste, text, reason):
    with pytest.raises(StatBlockError) as refusal:
        paste(text)
    assert reason in ENGLISH(refusal.value.cause)


def test_other_rulesets_say_that_they_read_none():
    with pytest.raises(StatBlockError) as refusal:
        import_stat_blocks(TABLE, Bestiary(read_ruleset(Reader(), "adnd")), ENGLISH, "Nameless")
    assert "cannot be read under the rules" in ENGLISH(refusal.value.cause)


def damaged(text, luck):
    for _ in range(luck.randint(1, 6)):
        start = luck.randrange(len(text))
        stray = luck.choice(
            [
                "",
                "",
                "(",
                ")",
                "\n",
                "\t",
                ":",
                "0",
                "999",
                "/",
                ",",
                ";",
                "-",
                " or ",
                text[start - 20 : start],
            ]
        )
        text = text[:start] + stray + text[start + luck.choice([0, 1, 3, 25]) :]
    return text


def test_a_damaged_block_is_refused_or_gives_a_valid_sheet(bestiary, paste):
    luck, read = Random(1), 0
    for _ in range(150):
        try:
            kinds = paste(damaged(luck.choice([*FORMS.values(), table(" "), table("\t")]), luck))
        except StatBlockError:
            continue
        read += all(sheet_of(bestiary, kind).hp for kind in kinds)
    assert read > 100


def test_what_an_adventure_runs_on_after_a_figure_is_kept(paste):
    (kind,) = paste(PARAGRAPH.replace("CR 6;", "CR 6; ECL 11;"))
    assert kind.left_to_gm[0] == "ECL 11"
    assert "Usually CE" in paste(LATER_BOOKS)[0].written["notes"]


def test_section_titles_and_weaknesses_do_not_run_on_from_the_row_above(bestiary, paste):
    rows = [
        "Fen Lurker CR 2",
        "Medium aberration",
        "DEFENSE",
        "AC 14",
        "hp 13 (2 HD)",
        "Fort +2, Ref +2, Will +5",
    ]
    rows += ["Weakness vulnerability to acid", "Resist cold 10, fire 5", "OFFENSE", "Speed 30 ft."]
    (kind,) = paste("\n".join([*rows, "Melee bite +3 (1d6+1)"]))
    sheet = sheet_of(bestiary, kind)
    assert (sheet.resist, sheet.vulnerable, kind.left_to_gm) == ({"cold": 10, "fire": 5}, ("acid",), ())


@pytest.mark.parametrize(
    ("block", "old", "new"),
    [
        (PARAGRAPH, "wallow; SQ", "rend 2d6+7; SQ spell resistance 17, incorporeal traits,"),
        (
            FRENCH_PARAGRAPH,
            "venin ; Part",
            "éventration (2d6+7) ; Part résistance à la magie (17), intangible,",
        ),
        (LATER_BOOKS, "Special Actions", "SR 17\nSQ incorporeal\nAtk Options rend 2d6+7,"),
    ],
)
def test_spell_resistance_rending_and_having_no_body_are_played(bestiary, paste, block, old, new):
    (kind,) = paste(block.replace(old, new))
    sheet = sheet_of(bestiary, kind)
    assert (sheet.spell_resistance, sheet.incorporeal, str(sheet.attacks[0].rend)) == (17, True, "2d6+7")


def test_the_habits_of_french_sites_are_read(bestiary, paste):
    block = FRENCH.replace("dégâts (5/argent)", "dégâts(5/argent)").replace("Vigilance", "VigilanceS")
    (kind,) = paste(block.replace("et venin)", "et affaiblissement de 1d6 points de Constitution)"))
    sheet = sheet_of(bestiary, kind)
    assert (sheet.damage_reduction, sheet.feats[-1]) == ("5/argent", "Vigilance")
    assert [(each.name, each.to) for each in sheet.attacks[1].effects] == [("drain", "con")]


def test_only_the_speeds_that_the_board_lacks_are_left_to_the_gm(paste):
    assert "Speed swim 20 ft." in paste(table("\t"))[1].left_to_gm
