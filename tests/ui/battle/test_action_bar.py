from tests.scenes import encounter_of
from tests.ui.driver import Driver

SPELLS = [{"name": f"Bolt {n}", "level": n % 3, "range": 9, "damage": "1d4"} for n in range(15)]


def test_a_caster_with_many_spells_gets_them_in_one_list_by_level():
    mage = {"class": "wizard", "initiative": 99, "slots": [2, 0, 1], "attacks": ["dagger"], "spells": SPELLS}
    with Driver() as table:
        table.fight(encounter_of("A...b", "d20", A=mage, b={"hp": 40}))
        assert {"dagger", "Spells"} <= set(table.buttons) and "Bolt 0" not in table.buttons
        table.click("Spells")
        assert [name for name in table.buttons if "Bolt" in name][:6] == [
            f"Bolt {n}" for n in (0, 3, 6, 9, 12, 1)
        ]
        table.click("Bolt 1")
        assert table.notice == "A has no spell slot of level 1 left."
        table.press("2")
        table.click("Bolt 14", (4, 0))
        assert table.creature("b").hp < 40


def test_a_rare_action_is_behind_more_and_can_be_undone():
    wrestler = {"hp": 20, "initiative": 99, "grapple": 60, "base_attack": 30, "attacks": ["dagger"]}
    with Driver() as table:
        table.fight(encounter_of("Ab", "d20", A=wrestler, b={"hp": 40}))
        assert "Grapple" not in table.buttons
        table.click("More", "Grapple", (1, 0))
        assert "b is grappled." in table.log
        table.press("space")
        table.click("Break free")
        assert "b struggles to break free." not in table.log
        table.press("return")
        assert "b struggles to break free." in table.log
        for _ in range(3):
            table.undo()
        assert not table.creature("b").tagged("grappling")
