"""The map editor, through the mouse and the keyboard."""

from pathlib import Path

import pygame
import pytest

from game.board.squares import distance
from game.board.terrain import Terrain
from game.catalogue import LANGUAGES, Catalogue
from game.content.checking import check_file
from game.content.loading import load_encounter
from game.content.maps import load_map
from game.content.maps.editing.doors import DOOR_TYPES
from game.content.maps.editing.own_files import own_folder
from game.content.scenery import read_grid
from game.folders import MAPS
from game.ui.battle.menus.maps_dialog import open_maps
from game.ui.battle.screen import BattleScreen
from game.ui.map_editor.panel import choice_name
from game.ui.map_editor.screen import MapEditorScreen
from game.ui.map_editor.tools import TOOLS
from game.ui.scenery import ScenePainter
from game.ui.toolkit.fonts import glyph_of
from game.ui.toolkit.text_box import TextBox
from tests.adventures import write_inn, write_map
from tests.content.maps.map_folder import noise
from tests.content.maps.test_grid_finder import gridded
from tests.ui.driver import Driver


class GameMaster(Driver):
    """Squares are those of the editor's map, while it is open."""

    def point(self, where):
        editors = [screen for screen in self.app.screens if isinstance(screen, MapEditorScreen)]
        if editors and isinstance(where, tuple):
            where = list(map(round, editors[0].open_map.view.camera.middle(where)))
        return super().point(where)

    def new_map(self):
        self.click("New map", "18 × 12", "Grass")
        return own_folder() / "Map 1.tmx"

    def pick_orc(self):
        self.click("Creature")
        self.type("orc")
        self.press("return")


@pytest.fixture
def gm():
    with GameMaster() as driver:
        yield driver


def test_a_room_with_a_door_and_three_orcs_is_played(gm):
    gm.new_map()
    gm.drag((6, 2), (13, 8))
    gm.click("Door", (6, 5))
    gm.pick_orc()
    gm.click((9, 4), (10, 5), (11, 6), "Play", "Begin")
    assert isinstance(gm.screen, BattleScreen)
    battle = gm.match.battle
    assert [door.squares for door in battle.board.doors] == [((6, 5),)]
    assert sorted(c.at for c in battle.present() if c.sheet.kind == "orc") == [(9, 4), (10, 5), (11, 6)]
    assert sum(creature.is_hero for creature in battle.present()) == 4


def test_each_edit_and_each_undo_is_saved_and_shown_as_a_fresh_painter_would(gm):
    file = gm.new_map()
    bare = file.read_bytes()
    gm.drag((6, 2), (13, 8))
    gm.undo()
    assert file.read_bytes() == bare
    gm.redo()
    gm.right_click((6, 4))
    saved = load_map(file)
    assert [saved.board.terrain((6, y)) for y in (3, 4)] == [Terrain.WALL, Terrain.FLOOR]
    side, pictures = gm.screen.open_map.view.camera.square, []
    for painter in (gm.screen.open_map.painter, ScenePainter(saved.scenery)):
        painter.draw(surface := pygame.Surface((18 * side, 12 * side)), (0, 0), side)
        pictures.append(pygame.image.tobytes(surface, "RGB"))
    assert pictures[0] == pictures[1]


def test_a_wall_over_a_creature_is_undone_with_the_reason(gm):
    file = gm.new_map()
    gm.pick_orc()
    gm.click((9, 4), "Wall")
    before = file.read_bytes()
    gm.drag((9, 2), (9, 8))
    assert "in a wall" in gm.notice
    assert file.read_bytes() == before


def test_a_mistake_in_a_form_keeps_it_open_and_the_map_sound(gm):
    file = gm.new_map()
    gm.click("Marker", "Trap", (7, 7), "Damage")
    gm.type("lots")
    gm.click("OK")
    assert gm.screen.error
    gm.click("Remove")
    assert not load_map(file).traps


def test_two_maps_are_linked_both_ways_without_typing_a_path(gm):
    first = gm.new_map()
    gm.click("Exit", (15, 5), "New map", "18 × 12", "Sand", (4, 4))
    second = own_folder() / "Map 2.tmx"
    (there,), (back,) = load_map(first).exits, load_map(second).exits
    assert [there.to, back.to] == [str(file.with_suffix(".yaml")) for file in (second, first)]
    assert max(distance(at, (4, 4)) for at in load_map(second).starts) == 1
    gm.click((12, 9), "Map 1", (15, 9))
    assert [way.arrive for way in load_map(first).exits] == ["", load_map(second).exits[1].name]
    assert check_file(first.with_suffix(".yaml")) == []


def test_an_exit_to_a_picture_leads_to_the_copy_that_is_drawn_on(gm, tmp_path):
    gm.click("New map", "d20", "18 × 12", "Grass", "Exit", (15, 5), "Another file…")
    gm.type(str(noise(tmp_path / "cave_8x6.png", 160, 120)))
    gm.press("return")
    gm.click((1, 1))
    gm.pick_orc()
    gm.click((5, 4))
    (there,) = load_map(own_folder() / "Map 1.tmx").exits
    cave = load_encounter(Path(there.to))
    assert (cave.rules.name, [recruit.at for recruit in cave.recruits]) == ("d20", [(5, 4)])
    assert [back.to for back in cave.map.exits] == [str(own_folder() / "Map 1.yaml")]


def test_a_bare_tiled_map_is_drawn_on_under_the_rules_of_the_map_that_leads_to_it(gm, tmp_path):
    gm.click("New map", "d20", "18 × 12", "Grass", "Exit", (15, 5), "Another file…")
    gm.type(str(write_map(tmp_path, "cave", ".... ....")))
    gm.press("return")
    assert (gm.screen.open_map.files.map.name, gm.screen.open_map.encounter.rules.name) == ("cave.tmx", "d20")


def test_a_torch_clicked_on_a_wall_hangs_on_it(gm):
    file = gm.new_map()
    gm.drag((6, 0), (13, 8))
    gm.click("Light", (9, 0))
    assert [light.at for light in load_map(file).lights] == [(9, 1)]


def test_a_door_and_a_chest_are_given_their_keys(gm):
    file = gm.new_map()
    gm.drag((6, 2), (13, 8))
    for way_to_its_form in (("Door", (6, 5), "Move", (6, 5)), ("Marker", "Chest", (9, 4))):
        gm.click(*way_to_its_form, "Key that opens it")
        gm.type("iron key")
        gm.click("OK")
    battle = load_encounter(file.with_suffix(".yaml")).battle()
    assert [(each.locked, each.key) for each in (*battle.board.doors, *battle.chests)] == [
        (True, "iron key")
    ] * 2


def test_changes_made_in_tiled_are_followed_and_never_overwritten(gm):
    file = gm.new_map()
    pit = '<object id="90" type="pit" x="0" y="0" width="64" height="64"/></objectgroup>'
    file.write_text(file.read_text().replace("</objectgroup>", pit))
    gm.settle()
    gm.drag((6, 2), (9, 5))
    assert [load_map(file).board.terrain(at) for at in ((0, 0), (6, 2))] == [Terrain.PIT, Terrain.WALL]

    gm.post(pygame.MOUSEBUTTONDOWN, pos=gm.point((11, 2)), button=pygame.BUTTON_LEFT)
    gm.tick()
    file.write_text(theirs := file.read_text().replace('type="pit"', 'type="obstacle"'))
    gm.post(pygame.MOUSEBUTTONUP, pos=gm.point((15, 5)), button=pygame.BUTTON_LEFT)
    gm.settle()
    assert (file.read_text(), "Map 1-2.tmx" in gm.notice) == (theirs, True)
    assert len(load_map(file.with_name("Map 1-2.tmx")).board.rooms) == 2


def test_a_map_that_cannot_be_saved_says_so_and_asks_before_closing(gm, monkeypatch):
    def full_disk(path, data):
        raise OSError(28, "No space left on device")

    file = gm.new_map()
    with monkeypatch.context() as patch:
        patch.setattr("game.content.problems.write_atomically", full_disk)
        gm.drag((6, 2), (9, 5))
        gm.press("escape")
        gm.click("Keep drawing")
    gm.press("escape")
    assert (len(gm.app.screens), len(load_map(file).board.rooms)) == (1, 1)


def test_a_new_map_in_mid_play_takes_the_party_in_the_same_save():
    with GameMaster() as gm:
        gm.fight(load_encounter(MAPS / "crypt.yaml"))
        screen = gm.battle_screen
        open_maps(screen.display, screen.session)
        gm.settle()
        gm.new_map()
        gm.click("Exit", (9, 9), "The restless crypt", "Send the party here")
        assert gm.screen is screen
        assert (gm.match.battle.board.width, len(list(gm.match.battle.present()))) == (18, 4)
        assert [way.to for way in gm.match.battle.exits] == [str(MAPS / "crypt.yaml")]


def test_a_shipped_battle_is_edited_in_a_copy_behind_a_warning_about_its_secrets():
    shipped = (MAPS / "crypt.tmx").read_bytes()
    with GameMaster(MAPS / "crypt.yaml") as gm:
        gm.click("Edit the map", "I am the GM: show it all", "Erase", (15, 4), "Done")
        assert gm.screen.watcher.request.file == own_folder() / "crypt.yaml"
        assert (
            len(gm.screen.placement.battle.board.doors) == len(load_map(MAPS / "crypt.tmx").board.doors) - 1
        )
        gm.drop(MAPS / "crypt.yaml")
        assert "your own version" in gm.notice
    assert (MAPS / "crypt.tmx").read_bytes() == shipped


def test_creatures_placed_on_a_bare_picture_are_saved_once(tmp_path):
    with GameMaster(noise(tmp_path / "cave_8x6.png", 160, 120)) as gm:
        gm.click("Add a creature…")
        gm.type("orc")
        gm.press("return")
        gm.click((2, 2), (3, 3), "Save")
        assert "Save" not in gm.buttons
        assert len(gm.screen.placement.encounter.recruits) == 2
    assert [r.at for r in load_encounter(own_folder() / "cave_8x6.yaml").recruits] == [(2, 2), (3, 3)]


def test_the_handles_correct_a_picture_s_grid(tmp_path):
    gridded((640, 440), 50, (20, 20)).save(file := tmp_path / "cave.png")
    with GameMaster(file) as gm:
        assert "12 × 8" in gm.notice
        gm.click("Adjust the grid")
        grid = gm.screen
        assert tuple(grid.handles[0]) == pytest.approx((70, 70), abs=1)
        far = grid.handles[0] + (400, 240)
        gm.drag(*([round(side) for side in grid.on_screen(point)] for point in (grid.handles[1], far)))
        gm.click("Use this grid")
        assert gm.screen.watcher.request.file == own_folder() / "cave.tmx"
    layout = load_map(own_folder() / "cave.tmx").scenery.layout
    assert (layout.squares, layout.tile) == ((15, 10), (40, 40))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_tool_and_choice_has_a_name(language):
    messages, tools = Catalogue(language).messages, [tool(None) for tool in TOOLS]
    offered = {
        n for tool in tools for tiles in (True, False) for ns in tool.choices(tiles).values() for n in ns
    }
    assert offered > set(DOOR_TYPES)
    keys = {choice_name(name).key for name in offered} | {tool.hint(True).key for tool in tools}
    assert keys - messages.keys() == set()
    assert all(glyph_of(tool.icon) for tool in tools)


def test_a_map_is_renamed_and_resized_without_losing_what_is_on_it():
    def fill_in(field, text):
        gm.screen.values[field] = TextBox(text)

    with GameMaster() as gm:
        file = gm.new_map()
        gm.drag((10, 2), (16, 8))
        gm.click("Map 1")
        fill_in("size", "12x12")
        gm.click("OK")
        assert "cut off" in gm.app.gui.translate(gm.screen.error)
        fill_in("size", "30 x 14")
        fill_in("name", "Ogre: den #2")
        gm.click("OK")
        encounter = load_encounter(file.with_suffix(".yaml"))
        board = encounter.map.board
        assert gm.app.gui.translate(encounter.name) == "Ogre: den #2" in gm.buttons
        assert (board.width, board.height, board.terrain((16, 8))) == (30, 14, Terrain.WALL)
        assert all(read_grid(encounter.map.scenery.grids[0]))
        gm.undo()
        assert load_map(file).board.width == 18


def test_the_maps_dialog_lists_unvisited_maps_but_not_to_the_players(tmp_path):
    with GameMaster() as gm:
        gm.fight(load_encounter(write_inn(tmp_path)))
        open_maps(gm.battle_screen.display, gm.battle_screen.session)
        gm.settle()
        assert "crypt" not in gm.buttons
        gm.click("Show their names")
        assert "The inn" not in gm.buttons
        gm.click("cellar")
        assert gm.battle_screen.session.game.here.file.name == "cellar.tmx"
