from xml.sax.saxutils import quoteattr

import pytest

from game.content.maps import load_map
from game.content.problems import FileRefusedError
from game.rules.battle import Chest
from game.text import say
from tests.scenes import ENGLISH


def map_with(folder, class_name, **properties):
    written = "".join(
        f'<property name="{name}" value={quoteattr(text)}/>' for name, text in properties.items()
    )
    (file := folder / "map.tmx").write_text(
        '<map orientation="orthogonal" width="3" height="3" tilewidth="10" tileheight="10">'
        '<objectgroup name="o">'
        f'<object id="1" type="{class_name}" x="10" y="10" width="10" height="10">'
        f"<properties>{written}</properties></object></objectgroup></map>",
        encoding="utf-8",
    )
    return load_map(file)


def test_a_chests_loot_is_split_at_commas_and_line_ends(tmp_path):
    battlemap = map_with(
        tmp_path, "coffre", butin="1,200 pa, rubis (rouge, 50 po)\n2 potions", caché="oui", po="2d6"
    )
    [chest] = battlemap.chests
    assert chest.loot == ("2d6 gp", "1,200 pa", "rubis (rouge, 50 po)", "2 potions")
    assert (chest.squares, chest.hidden, chest.locked, battlemap.warnings) == (((1, 1),), True, False, ())


def test_a_class_may_say_that_the_chest_is_locked(tmp_path):
    assert map_with(tmp_path, "locked chest", key="brass key").chests[0] == Chest(
        say("chest"), ((1, 1),), locked=True, key="brass key"
    )


def test_a_line_that_is_no_loot_is_an_error(tmp_path):
    with pytest.raises(FileRefusedError) as refused:
        map_with(tmp_path, "chest", loot="ruby, 2d6")
    assert "“2d6” is not a piece of loot" in ENGLISH(refused.value.problems[0].cause)
