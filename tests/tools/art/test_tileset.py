"""The tileset, the maps painted with it and the campaign folder agree with each other, and with Tiled."""

import json
import os
import shutil
import subprocess
from dataclasses import replace
from itertools import product
from xml.etree import ElementTree

import pygame
import pytest

from game.board.paths import Walker, route
from game.board.terrain import Terrain
from game.content.maps.loading import load_map
from tests.drawings import visible_from
from tests.scenes import ROOT

TILES = ROOT / "assets" / "tiles"
TILESET = ElementTree.parse(TILES / "escarmouche.tsx").getroot()
CLASSES = {
    "wall",
    "obstacle",
    "exit",
    "note",
    "pit",
    "difficult",
    "door",
    "window",
    "room",
    "trap",
    "creature",
    "start",
    "chest",
}
# For each map, a square on the far side of its choke points.
FAR_SIDE = {
    "tavern": (20, 8),
    "bridge": (21, 4),
    "crypt": (20, 2),
    "camp": (18, 9),
    "vault": (20, 4),
    "ledge": (19, 12),
    "gatehouse": (21, 12),
    "road": (24, 7),
    "market": (23, 12),
}
LAIRS = {
    "tavern": (14, 9),
    "bridge": (19, 8),
    "crypt": (20, 2),
    "camp": (22, 7),
    "vault": (22, 11),
    "ledge": (19, 12),
    "gatehouse": (21, 12),
    "road": (24, 7),
    "market": (22, 5),
}

needs_tiled = pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")


def shipped(name):
    return load_map(ROOT / "maps" / f"{name}.tmx")


def with_doors_open(board):
    """All but those that are locked or secret, which a party may never get through."""
    doors = tuple(replace(door, open=not (door.locked or door.secret)) for door in board.doors)
    return replace(board, doors=doors)


@pytest.fixture
def campaign(tmp_path):
    folder = shutil.copytree(ROOT / "assets" / "campaign", tmp_path / "campaign")
    shutil.copytree(TILES, folder / "tiles")
    return folder


@pytest.fixture(scope="module")
def picture():
    return pygame.image.load(TILES / "escarmouche.png")


@pytest.fixture(scope="module")
def slots():
    for library in ("numpy", "PIL"):
        pytest.importorskip(library, reason="the generator needs the dev extra")
    from tools.art.tiles import catalogue, sheet

    return sheet.arrange(catalogue.sections())


def test_tiles_carry_every_class_that_a_square_can_have():
    assert {tile.get("type") for tile in TILESET.findall("tile[@type]")} == CLASSES - {
        "room",
        "chest",
        "exit",
        "note",
    }


def test_no_tile_has_a_meaning_that_players_cannot_see(picture):
    for tile in TILESET.findall("tile[@type]"):
        row, column = divmod(int(tile.get("id")), int(TILESET.get("columns")))
        painted = pygame.mask.from_surface(picture.subsurface(column * 64, row * 64, 64, 64)).count()
        assert painted > 250, tile.attrib


@pytest.mark.parametrize("brush", TILESET.findall(".//wangset"), ids=lambda brush: brush.get("name"))
def test_a_brush_has_a_tile_for_every_neighbourhood_and_one_meaning(brush):
    possible = {
        "corner": lambda around: not any(around[::2]),
        "edge": lambda around: not any(around[1::2]),
        "mixed": lambda around: all(around[i - 1] and around[(i + 1) % 8] for i in (1, 3, 5, 7) if around[i]),
    }[brush.get("type")]
    needed = {",".join(map(str, ids)) for ids in product((0, 1), repeat=8) if any(ids) and possible(ids)}
    meanings = {tile.get("id"): tile.get("type") for tile in TILESET.iter("tile")}

    assert {tile.get("wangid") for tile in brush.iter("wangtile")} == needed
    assert len({meanings.get(tile.get("tileid")) for tile in brush.iter("wangtile")}) == 1


def test_the_shipped_tileset_is_what_the_generator_makes(slots, picture):
    from tools.art.tiles import tsx

    assert tsx.document(slots, "escarmouche") == (TILES / "escarmouche.tsx").read_text(encoding="utf-8")
    for slot in slots[::40]:
        fresh = slot.piece.picture()
        kept = pygame.image.tobytes(picture.subsurface((slot.column * 64, slot.row * 64), fresh.size), "RGBA")
        # Another processor may round a few pixels the other way.
        gap = sum(abs(a - b) for a, b in zip(fresh.tobytes(), kept, strict=True))
        assert gap < len(kept) / 2, slot.piece.name


def test_a_new_piece_moves_no_tile_that_maps_already_use(slots):
    from tools.art.tiles import catalogue, sheet

    *others, last = catalogue.sections()
    grown = sheet.arrange([*others, [*last, last[0]]])
    assert [slot.tile_ids for slot in grown[:-1]] == [slot.tile_ids for slot in slots]


@pytest.mark.parametrize("name", FAR_SIDE)
def test_a_party_can_cross_each_map(name):
    battlemap = shipped(name)
    board = with_doors_open(battlemap.board)

    assert not battlemap.warnings
    assert not battlemap.scenery.unpainted
    assert board.rooms
    assert 4 <= len(battlemap.starts) <= 6
    for start in battlemap.starts:
        assert (board.terrain(start), board.cost(start)) == (Terrain.FLOOR, 1)
        assert route(board, Walker(start), [FAR_SIDE[name]])


@pytest.mark.parametrize(("name", "lair"), LAIRS.items())
def test_an_ogre_can_walk_to_the_party(name, lair):
    battlemap = shipped(name)
    assert route(with_doors_open(battlemap.board), Walker(lair, size=2), battlemap.starts)


def test_the_party_sees_nothing_of_the_crypt_before_opening_a_door():
    crypt = shipped("crypt")
    seen = {square for start in crypt.starts for square in visible_from(crypt.board, start)}
    assert {crypt.board.room_at(square).name for square in seen} == {"Entry passage"}


def test_the_vault_has_four_traps_on_open_floor():
    vault = shipped("vault")
    assert len({trap.name for trap in vault.traps}) == 4
    for trap in vault.traps:
        assert [vault.board.terrain(square) for square in trap.squares] == [Terrain.FLOOR]
        assert set(trap.properties) in ({"damage", "dc"}, {"damage", "bonus"})


def test_the_starter_map_shows_every_class(campaign):
    starter = load_map(campaign / "map.tmx")
    board = starter.board

    assert not starter.warnings
    assert set(board.layers.squares) == set(Terrain)
    assert set(board.costs) == {1, 2}
    assert [room.name for room in board.rooms] == ["Hideout"]
    assert [(trap.squares, trap.properties) for trap in starter.traps] == [
        (((10, 4),), {"damage": "1d6", "dc": 15})
    ]
    assert set(starter.starts) == {(1, 4), (2, 4), (1, 5), (2, 5)}
    foes = {foe.properties["kind"]: foe.squares[0] for foe in starter.creatures}
    assert foes == {"orc": (12, 4), "goblin": (6, 5), "archer": (14, 6)}


def test_the_project_defines_every_class_and_each_kind_has_a_template(campaign):
    project = json.loads((campaign / "campaign.tiled-project").read_text(encoding="utf-8"))
    types = {entry["name"]: entry for entry in project["propertyTypes"]}

    assert {name for name, entry in types.items() if entry["type"] == "class"} == CLASSES
    for kind in types["kind"]["values"]:
        template = ElementTree.parse(campaign / "templates" / f"{kind}.tx")
        assert template.find(".//property[@name='kind']").get("value") == kind


@needs_tiled
@pytest.mark.parametrize("suffix", ["tmx", "json"])
def test_the_starter_map_plays_the_same_after_tiled_saves_it(campaign, suffix):
    saved = campaign / f"saved.{suffix}"
    settings = {"QT_QPA_PLATFORM": "offscreen", "HOME": str(campaign.parent)}
    command = ["tiled", "--export-map", suffix, campaign / "map.tmx", saved]
    subprocess.run(command, env=os.environ | settings, check=True, capture_output=True, timeout=60)

    before, after = load_map(campaign / "map.tmx"), load_map(saved)
    for part in ("board", "creatures", "traps", "starts", "exits", "warnings"):
        assert getattr(after, part) == getattr(before, part)
