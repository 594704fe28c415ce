"""Where new maps go, and the copies that are made of what must not be written to."""

import json
from dataclasses import replace

import pytest

from game.content.loading import load_encounter
from game.content.maps.editing.own_files import MapFiles, editable_files, make_map, own_folder
from game.content.maps.editing.own_kinds import adopt_kind
from game.content.maps.editing.placements import Change, save_placements
from game.content.problems import FileRefusedError
from game.folders import MAPS
from game.ui.map_editor.new_map import bare_floor
from tests.content.maps.map_folder import noise


def new_map(name="Inn", like=None):
    return make_map(name, "rulebook", lambda tileset: bare_floor("planks", (8, 6), tileset), like)


def places(encounter):
    return sorted(
        (recruit.at, recruit.side, recruit.sheet_json, recruit.hidden) for recruit in encounter.recruits
    )


@pytest.mark.parametrize(
    "name", ["../../up", "a/b\\c:*?", "CON", "..", "yes", "{x}: [1] # <b> & 'Léa'", "12"]
)
def test_a_name_stays_text_and_its_files_stay_in_their_folder(name):
    first, second = new_map(name), new_map(name)
    assert {path.parent for path in (*first, *second)} == {own_folder()}
    assert len({*first, *second}) == 4
    encounter = load_encounter(first.played)
    assert (name in repr(encounter.name).replace("\\\\", "\\"), len(encounter.recruits)) == (True, 4)


@pytest.mark.parametrize("name", ["crypt.yaml", "tavern.tmx", "drills/door.tmx"])
def test_a_shipped_map_is_edited_in_a_copy_that_plays_the_same(name):
    shipped = load_encounter(MAPS / name)
    copies = editable_files(shipped), editable_files(shipped)
    copy = load_encounter(copies[1].played)
    assert copies[0].map != copies[1].map == MapFiles.of(copy).map
    assert all(file.is_relative_to(own_folder()) for file in copy.files)
    assert (copy.map.scenery, places(copy)) == (shipped.map.scenery, places(shipped))


def test_an_encounter_on_a_picture_is_pointed_at_its_new_map_and_otherwise_left_as_typed(tmp_path):
    noise(tmp_path / "cave.png", 160, 120)
    (file := tmp_path / "fight.yaml").write_text("# Mine\ncarte: cave.png  # old\nsquares: 8x6\nname: Cave\n")
    assert editable_files(load_encounter(file)) == (file, tmp_path / "cave.tmx")
    assert file.read_text() == "# Mine\ncarte: cave.tmx  # old\nname: Cave\n"
    assert load_encounter(file).map.board.width == 8


def test_a_json_map_is_edited_as_a_tmx_beside_it(tmp_path):
    door = {"id": 1, "type": "door", "x": 8, "y": 0, "width": 8, "height": 8, "visible": True}
    layer = {"type": "objectgroup", "name": "things", "visible": True, "objects": [door]}
    fields = {"width": 3, "height": 1, "tilewidth": 8, "tileheight": 8, "infinite": False, "layers": [layer]}
    (file := tmp_path / "hall.tmj").write_text(json.dumps(fields))
    copy = editable_files(load_encounter(file)).map
    assert (copy.name, len(load_encounter(copy).map.board.doors)) == ("hall.tmx", 1)
    assert 'visible="1"' in copy.read_text()


def test_creatures_are_saved_each_in_the_file_that_has_it():
    files = new_map()
    orcs = "".join(
        f'<object id="{x}0" type="creature" name="orc" x="{64 * x}" y="0" width="64" height="64"/>'
        for x in (5, 6)
    )
    files.map.write_text(files.map.read_text().replace("</objectgroup>", f"{orcs}</objectgroup>"))
    with files.played.open("a") as file:
        file.write("creatures:\n  - {kind: wolf, at: [5, 1]}  # asleep\n  - {kind: wolf, at: [6, 1]}\n")
    before, party = load_encounter(files.played), (own_folder() / "parties" / "rulebook.yaml").read_bytes()
    on = {recruit.at: recruit for recruit in before.recruits}
    changes = [Change(on[at], replace(on[at], at=(at[0], at[1] + 2))) for at in ((5, 0), (5, 1), (1, 3))]
    changes += [Change(on[6, 0], None), Change(on[6, 1], None)]
    changes.append(Change(None, replace(before.bestiary.recruit_of_kind("ogre"), at=(6, 4), hidden=True)))
    assert len(save_placements(before, changes, {}, None)[1]) == len(changes)
    kept = [r for r in before.recruits if r not in [change.before for change in changes]]
    wanted = replace(before, recruits=(*kept, *(change.after for change in changes if change.after)))
    assert places(load_encounter(files.played)) == places(wanted)
    assert "{kind: wolf, at: [5, 3]}  # asleep" in files.played.read_text()
    assert (own_folder() / "parties" / "rulebook.yaml").read_bytes() == party


def test_no_creature_is_saved_on_the_square_that_the_party_file_gives_a_hero():
    files = new_map()
    (own_folder() / "parties" / "rulebook.yaml").write_text("- {kind: knight, at: [5, 5]}\n")
    encounter, text = load_encounter(files.played), files.played.read_text()
    orc = replace(encounter.bestiary.recruit_of_kind("orc"), at=(5, 5))
    with pytest.raises(FileRefusedError):
        save_placements(encounter, [Change(encounter.recruits[0], None), Change(None, orc)], {}, None)
    assert files.played.read_text() == text


def test_a_kind_from_elsewhere_is_copied_with_its_ancestors_and_replaces_no_namesake(tmp_path):
    (tmp_path / "kinds.yaml").write_text(
        "brute: {kind: ogre, hp: 70}\nchief: {kind: brute, move: 3}\norc: {hp: 1}\n"
    )
    (tmp_path / "other.yaml").write_text(f"map: {MAPS / 'crypt.tmx'}\nbestiary: kinds.yaml\n")
    source, file = load_encounter(tmp_path / "other.yaml").bestiary, new_map().played
    keys = [
        adopt_kind(file, kind, source.recruit_of_kind(kind), [source]) for kind in ("chief", "orc", "chief")
    ]
    known = load_encounter(file).bestiary
    hit_points = [json.loads(known.recruit_of_kind(kind).sheet_json)["hp"] for kind in (*keys, "orc")]
    assert hit_points[:3] == [70, 1, 70]
    assert hit_points[3] > 1
