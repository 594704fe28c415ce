"""Exits, the GM's choice of maps, notes and handouts, with the mouse."""

from itertools import pairwise
from random import Random

import pygame
import pytest

from game.content.loading import load_encounter, shipped_adventure
from game.folders import MAPS
from game.play.context import Seating
from game.practice.review.record import Record
from game.rules import gm
from game.rules.creature import Status
from game.rules.movement.travel import party_on
from game.rules.vision.stealth_commands import Sneak
from game.text import say
from game.ui.battle.menus.end_screen import EndScreen
from game.ui.battle.screen import BattleScreen
from game.ui.battle.travel import Trip
from tests.adventures import creature, way_to, write_inn, write_map
from tests.scenes import ENGLISH
from tests.ui.test_monkey import monkey
from tests.ui.windows import small_window

MENU, GM_MENU = (ENGLISH(say(key)) for key in ("top.menu", "top.gm"))


@pytest.fixture
def window(tmp_path):
    with small_window(write_inn(tmp_path)) as window:
        window.click("Begin")
        yield window


def where(window):
    return ENGLISH(window.battle_screen.session.game.here.name)


def present(window):
    return [ENGLISH(each.name) for each in window.match.battle.present()]


def play(window, command):
    window.battle_screen.session.play(command)
    window.settle()


def told(window):
    return " ".join(map(ENGLISH, window.screen.paragraphs))


def test_a_click_on_an_exit_leads_to_and_fro_in_both_windows_and_is_undone(window):
    window.press("f2")
    screen = window.battle_screen
    window.click((7, 1))
    assert (where(window), present(window)) == ("cellar", ["Aldric", "Pipo", "Goblin"])
    assert screen.player_window.view.art is screen.view.art and screen.view.art.board.width == 9
    window.click((0, 1))
    assert where(window) == "The inn"
    window.undo()
    assert (where(window), screen.view.art.board.width) == ("cellar", 9)
    window.click("Take this exit")
    assert [line for line in window.log if line in ("cellar", "The inn")] == ["cellar", "The inn"]


def test_in_a_fight_one_leaves_at_a_time_and_the_gm_switches_between_the_maps(window, tmp_path):
    window.battle_screen.session.seat(Seating())
    write_map(tmp_path, "cellar", "u......o .......#", u=way_to("inn.tmx"), o=creature("orc"))
    window.click((7, 1))
    while not window.match.battle.active.is_hero:
        window.press("space")
    first = ENGLISH(window.match.battle.active.name)
    window.click((0, 0))
    assert where(window) == "cellar"
    window.click("Take this exit")
    assert present(window) == [first]
    window.click("Back to the fight")
    assert first not in present(window) and window.match.battle.round
    window.click("Play the rest of the party, on another map")
    assert present(window) == [first]


def test_the_gm_sends_some_of_the_party_to_a_file_and_then_the_others_after_them(window, tmp_path):
    window.click(MENU, "Maps…", "Aldric")
    window.drop(tmp_path / "crypt.tmx")
    window.click("Where do they come in?")
    assert (where(window), present(window)) == ("crypt", ["Pipo"])
    window.click(MENU, "Maps…", "Play there", MENU, "Maps…", "Send them there")
    assert window.creature("Aldric").distance(window.creature("Pipo")) == 1


def test_a_map_with_no_entrance_stays_dark_until_the_gm_asks_to_see_it(window, tmp_path):
    window.click(MENU, "Maps…")
    window.drop(tmp_path / "crypt.tmx")
    assert window.screen.picture is None
    window.click("I am the GM: show it all")
    assert window.screen.picture and where(window) == "The inn"
    window.click("Where do they come in?")
    assert where(window) == "crypt"


def test_one_who_hides_is_not_said_to_come_out_as_it_leaves_a_fight(window, tmp_path):
    play(window, Sneak(window.creature("Pipo").id))
    play(window, gm.StartFight())
    window.click(MENU, "Maps…", "Aldric")
    window.drop(tmp_path / "cellar.tmx")
    assert window.creature("Pipo").sneaking and "Pipo comes out of hiding." not in window.log


def test_a_plain_picture_asks_for_its_squares(window, tmp_path):
    pygame.image.save(pygame.Surface((120, 80)), picture := tmp_path / "field.png")
    window.click(MENU, "Maps…")
    window.drop(picture)
    window.type("12")
    window.press("return")
    window.click("Where do they come in?")
    assert (window.match.battle.board.height, window.app.screens) == (8, [window.battle_screen])


def test_why_a_map_is_refused_waits_for_the_gm_who_can_point_to_where_it_went(window, tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    for name in ("cellar.tmx", "sheet.png"):
        (tmp_path / name).rename(elsewhere / name)
    window.click((7, 1))
    assert "cellar" not in told(window) and where(window) == "The inn"
    window.click("I am the GM: show it all")
    assert "cellar.tmx" in told(window)
    window.click("Find the file…")
    window.drop(elsewhere / "cellar.tmx")
    window.click("Where do they come in?")  # Its exit back is now a dead one.
    assert where(window) == "cellar"


def test_a_won_fight_is_not_the_end_of_an_adventure_nor_told_twice(window):
    window.click((7, 1))
    play(window, gm.SetDoor(0, open=True))
    play(window, gm.Place(window.creature("Goblin").id, (3, 2)))
    play(window, gm.SetStatus(window.creature("Goblin").id, Status.DEAD))
    assert isinstance(window.screen, BattleScreen) and "adventure goes on" in window.notice
    window.click((0, 1), (7, 1))
    assert (where(window), window.notice) == ("cellar", None)
    window.click(MENU, ENGLISH(say("menu.result")))
    assert window.screen.rounds == 1
    record = Record.of(window.match)
    assert (record.start.board.width, len(record.steps)) == (9, 4)


def test_the_end_screen_of_a_single_battle_leads_to_a_shipped_one_in_the_same_save():
    with small_window(MAPS / "tavern.tmx") as window:
        window.fight(load_encounter(MAPS / "bridge.yaml"))
        save = window.battle_screen.session.autosave.path
        for foe in [each for each in window.match.battle.present() if not each.is_hero]:
            play(window, gm.SetStatus(foe.id, Status.DEAD))
        assert isinstance(window.screen, EndScreen)
        window.click("Next map…")
        window.drop(MAPS / "camp.yaml")
        assert "d20" in told(window) and window.match.battle.over
        window.click("Close", crypt := ENGLISH(load_encounter(MAPS / "crypt.yaml").name))
        assert (where(window), window.screen.session.autosave.path) == (crypt, save)


def test_a_replay_crosses_maps(window):
    window.click((7, 1), MENU, ENGLISH(say("replay.open")))
    replay = window.screen
    assert replay.view.art.board.width == 8
    window.press("end")
    assert replay.view.art.board.width == 9
    window.press("home", "right", "right")
    assert replay.view.art.board.width == 9


def film(tmp_path, to, **note):
    tmp_path.mkdir()
    file = write_inn(tmp_path)
    write_map(tmp_path, "inn", "S..n S..v", v=way_to(to, name=to), n=("note", note))
    if note:
        file.write_text(file.read_text().replace("name: Pipo", "name: Pipo, notes: A doppelganger"))
    with small_window(file) as window:
        window.click("Begin")
        window.press("f2")
        frames = []
        for square in ((3, 0), (3, 1), window.creature("Pipo").at):
            window.point(square)
            frames += [window.pixels(), window.pixels(window.battle_screen.player_window.window)]
            window.press("g")
            frames.append(window.buttons)
            window.press("escape")
        window.press("p", hold=True)
        return frames, window.pixels()


def test_notes_and_destinations_show_to_the_gm_alone(tmp_path):
    plain, gm_plain = film(tmp_path / "a", "cellar.tmx")
    noted, gm_noted = film(tmp_path / "b", "crypt.tmx", name="Loose stone", text="Gold", picture="sheet.png")
    assert plain == noted and gm_plain != gm_noted


def test_a_note_is_added_in_play_and_shown_on_both_screens_until_it_is_put_away(window, tmp_path):
    window.press("f2")
    players = window.battle_screen.player_window.window
    window.click(GM_MENU, "Notes, handouts and exits", "Add a note…", (3, 2))
    window.type("Beware of the goblin")
    window.drop(tmp_path / "sheet.png")
    window.click("Save")
    assert not any("Beware" in line for line in window.log)
    before = window.pixels(players)
    window.battle_screen.session.set_gm_view(True)
    for item in ("Show its picture to the players", "Show its text to the players"):
        window.right_click((3, 2))
        window.click(item)
        assert window.pixels(players) != before and "Put it away" in window.buttons
        window.press("escape")
    assert window.match.battle.handout is None and "Beware of the goblin" in window.log


def test_a_note_on_a_creature_goes_with_it_and_an_exit_is_added_in_play(window, tmp_path):
    window.battle_screen.session.set_gm_view(True)
    window.right_click(window.creature("Pipo").at)
    window.click("Note…")
    window.type("Owes the guild")
    window.click("Save", GM_MENU, "Notes, handouts and exits", "Add an exit…", (3, 0), "Open a file")
    window.drop(tmp_path / "cellar.tmx")
    window.click((3, 0))
    assert (where(window), window.creature("Pipo").sheet.notes) == ("cellar", "Owes the guild")


def test_with_real_dice_an_arrival_waits_for_initiative_even_across_a_restart(window, tmp_path):
    session = window.battle_screen.session
    session.seat(Seating(real_dice=("heroes",)))
    sign = "note", {"text": "Turn back", "read_aloud": True}
    write_map(tmp_path, "cellar", "un..o .....", u=way_to("inn.tmx"), o=creature("orc"), n=sign)
    window.click((7, 1))
    assert window.match.pending and "Put it away" not in window.buttons
    assert not session.try_play(gm.SetStatus(0, Status.DEAD))
    window.app.go_home()
    window.drop(session.autosave.path)
    assert (where(window), window.battle_screen.view.art.board.width) == ("cellar", 5)
    while window.match.pending:
        window.press("space")
    window.click("Put it away")
    assert window.match.battle.round == 1


def test_random_clicks_and_keys_between_changes_of_map_break_nothing():
    assert wander_wildly(2, 60) > 0


def wander_wildly(seed, count):
    """Returns how many times the map on show changed."""
    rng, shown = Random(seed), []
    with small_window(shipped_adventure()) as window:
        window.click("Begin")
        window.press("f2")
        window.settle = lambda: [window.tick(1000) for _ in range(2)]
        for step in range(count):
            if isinstance(screen := window.screen, BattleScreen):
                shown.append(screen.display.art.board)
                battle, name = window.match.battle, rng.choice(("mill", "chapel", "crypt"))
                if step % 4 == 0 and (party := party_on(battle, battle.heroes)):
                    trip = Trip(window.app, screen.session, rng.sample(party, rng.randint(1, len(party))))
                    trip.to_file(shipped_adventure().with_stem(name))
            monkey(window, rng)
    return sum(one != other for one, other in pairwise(shown))
