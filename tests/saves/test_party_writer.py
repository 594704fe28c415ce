import pytest

from game.content.loading import load_encounter
from game.content.problems import FileRefusedError
from game.folders import MAPS, home
from game.play.context import Seating
from game.rules import gm
from game.rules.downtime.experience import GiveExperience
from game.rules.downtime.loot import HandOver
from game.rules.downtime.purse import ChangePurse
from game.rules.items.belongings import belongings
from game.saves.game import Game
from game.saves.packing import pack_game, unpack_game
from game.saves.party_writer import plan_updates, write_party

PARTY = """# Our Tuesday group
rules: d20
creatures:
  - name: Borin   # played by the host
    classe: guerrier
    xp: 10,000
    or: 120
    attacks:
      - {name: greatsword, enhancement: 1}   # a gift
      - dagger
    heals: [{name: potion, amount: 1d8+1, uses: 2}]
    equipment: [torch, rope]
  - {kind: mage, name: Ysolde}
"""


def begin(folder, party=PARTY, rules="d20"):
    (folder / "party.yaml").write_text(party)
    (folder / "camp.yaml").write_text(f"map: '{MAPS / 'vault.tmx'}'\nrules: {rules}\nparty: party.yaml\n")
    return Game.begin(load_encounter(folder / "camp.yaml"), 1, Seating())


def hand_over(game, giver, name, taker):
    battle = game.match.battle
    item = next(item for item in belongings(battle, battle.creatures[giver]) if item.name == name)
    game.match.play(HandOver(item, giver, taker))


def kits(game):
    battle = game.match.battle
    return [sorted(item.name for item in belongings(battle, hero)) for hero in battle.present()]


def test_only_what_play_changed_is_rewritten(tmp_path):
    game = begin(tmp_path)
    assert not any(update.writes for update in plan_updates(game))
    for command in (ChangePurse(1000), GiveExperience((), ((0, 250),)), gm.SetHitPoints(0, 7)):
        game.match.play(command)
    for name in ("potion", "rope", "dagger"):
        hand_over(game, 0, name, None)
    write_party(game)
    expected = PARTY.replace("10,000", "10250").replace("120", "125").replace("uses: 2", "uses: 1")
    expected = expected.replace("[torch, rope]", "[torch]\n    given_away: [dagger]\n    wounds: 3")
    assert (tmp_path / "party.yaml").read_text() == expected.replace("Ysolde}", "Ysolde, gold: 5}")


@pytest.mark.parametrize("rules", ["rulebook", "d20", "adnd", "brigandyne"])
def test_the_party_comes_back_from_its_file_with_what_it_carried(tmp_path, rules):
    game = begin(tmp_path, "- {kind: knight, equipment: [rope]}\n- {kind: rogue}\n- {kind: rogue}\n", rules)
    for name in kits(game)[0]:
        hand_over(game, 0, name, 2)
    hand_over(game, 1, kits(game)[1][0], 0)
    write_party(game)
    assert kits(Game.begin(load_encounter(tmp_path / "camp.yaml"), 1, Seating())) == kits(game)
    assert not any(update.writes or update.conflicts for update in plan_updates(game))


def test_a_change_made_in_the_file_meanwhile_is_never_overwritten(tmp_path):
    game, file = begin(tmp_path), tmp_path / "party.yaml"
    file.write_text(PARTY.replace("or: 120", "or: 7\n    notes: cursed"))
    for total in (10_100, 10_200):
        game.match.play(ChangePurse(1000))
        game.match.play(GiveExperience((), ((0, 100),)))
        borin = write_party(game)[0]
        assert (borin.changes, borin.conflicts) == (["xp"], ["gold"])
        assert f"xp: {total}\n    or: 7\n    notes: cursed" in file.read_text()
        game = unpack_game(pack_game(game))


def test_what_was_undone_after_writing_is_taken_back_at_the_next(tmp_path):
    game = begin(tmp_path)
    game.match.play(GiveExperience((), ((0, 100),)))
    write_party(game)
    game.match.undo()
    write_party(game)
    assert "xp: 10000\n" in (tmp_path / "party.yaml").read_text()


def test_a_hero_taken_out_of_the_file_is_not_put_back_and_nor_is_the_file(tmp_path):
    game, file = begin(tmp_path), tmp_path / "party.yaml"
    game.match.play(ChangePurse(1000))
    file.write_text(PARTY.replace("  - {kind: mage, name: Ysolde}\n", ""))
    assert [update.file is None for update in write_party(game)] == [False, True]
    assert "Ysolde" not in file.read_text()
    file.unlink()
    with pytest.raises(FileRefusedError):
        write_party(game)


def test_a_shipped_party_goes_among_the_users_own_characters():
    before = (MAPS / "parties" / "d20.yaml").read_bytes()
    game = Game.begin(load_encounter(MAPS / "vault.yaml"), 1, Seating())
    game.match.play(GiveExperience((), ((game.match.battle.present()[-1].id, 40),)))
    write_party(game)
    assert "xp: 40" in (home() / "parties" / "d20.yaml").read_text()
    assert (MAPS / "parties" / "d20.yaml").read_bytes() == before
