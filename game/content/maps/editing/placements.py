"""Saves what was done to an encounter's creatures on the preparation screen, each in the file that has it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.content.creatures.party_file import PartyFile, PartyMember
from game.content.creatures.sheet_values import SheetConverter, SheetValues, as_text
from game.content.encounter import Encounter
from game.content.maps.classes.definitions import MapClass
from game.content.maps.editing.drawing import Drawing
from game.content.maps.editing.edited_map import ChangedOutsideError, EditedMap
from game.content.maps.editing.own_files import MapFiles, add_encounter, editable_files
from game.content.maps.editing.survey import DrawnObject
from game.content.maps.painting.tileset import ShippedTileset
from game.content.maps.picture_map import Squares
from game.content.problems import FileRefusedError, Problem
from game.rules.turns.deployment import Recruit
from game.text import say


class Change(NamedTuple):
    before: Recruit | None
    """As the files have it. None if it was added."""
    after: Recruit | None
    """None if it was removed."""


def save_placements(
    encounter: Encounter, changes: Sequence[Change], pictures: Mapping[str, bytes], squares: Squares | None
) -> tuple[MapFiles, list[Change]]:
    """The files, which may be new, and the changes that they now hold. Raises FileRefusedError.

    The party's own file is left alone, since other maps share it: a hero who is moved moves a start square.
    """
    files, converter = MapFiles.of(encounter), SheetConverter(encounter.bestiary)
    listed = PartyFile(files.played, converter).members() if files.has_encounter else []
    drawn = {marker.squares[0] for marker in encounter.map.creatures}
    in_list: list[tuple[Change, PartyMember | None]] = []
    on_map: list[Change] = []
    for change in changes:
        before, after = change
        is_drawn = before in encounter.recruits and before is not None and before.at in drawn
        if before is None or (member := None if is_drawn else _take_member(listed, before)):
            in_list.append((change, member if before else None))
        elif is_drawn or (after and (after.at != before.at or before in encounter.unplaced)):
            on_map.append(change)
    if not (in_list or on_map):
        return files, []
    if on_map or files.need_a_copy:
        files = editable_files(encounter, squares)
    edited = EditedMap(files.map) if on_map else None
    drawing = Drawing(edited.document, edited.first_survey, ShippedTileset()) if edited else None
    saved = [change for change in on_map if drawing and _redraw(drawing, encounter, change, in_list)]
    written = [*saved, *(change for change, _ in in_list)]
    _refuse_shared_squares(encounter, written, [change for change in changes if change not in written])
    if in_list:
        files = files if files.has_encounter else add_encounter(files, encounter.rules.name)
        entries = [(member, _entry(converter, change, member)) for change, member in in_list]
        PartyFile(files.played, converter).write_members(entries, pictures)
    if edited and drawing:
        try:
            edited.save(drawing.document)
        except ChangedOutsideError:
            raise FileRefusedError(Problem(files.map, say("map_editor.changed_meanwhile"))) from None
    return files, written


def _refuse_shared_squares(encounter: Encounter, written: Sequence[Change], left: Sequence[Change]) -> None:
    """A hero whom the party file puts on a square is still there, as far as the files go."""
    taken = {change.after.at for change in written if change.after}
    for hero in (change.before for change in left if change.before in encounter.recruits):
        if hero and hero.at in taken and hero.at not in encounter.map.starts:
            raise FileRefusedError(Problem(encounter.file, say("map_editor.square_of_hero", name=hero.name)))


def _take_member(members: list[PartyMember], recruit: Recruit) -> PartyMember | None:
    """Among twins, the one on its square."""
    alike = [member for member in members if member.recruit.sheet_json == recruit.sheet_json]
    there = [member for member in alike if "at" in member.written and member.recruit.at == recruit.at]
    if found := next(iter(there + [member for member in alike if "at" not in member.written]), None):
        members.remove(found)
    return found


def _entry(converter: SheetConverter, change: Change, member: PartyMember | None) -> SheetValues | None:
    before, after = change
    if after is None:
        return None
    square = {"at": as_text(list(after.at))}
    if member and before and before.sheet_json == after.sheet_json:
        return member.written | square
    written = converter.from_json(after.sheet_json)
    return written | {"side": after.side} | square | ({"hidden": "true"} if after.hidden else {})


def _redraw(
    drawing: Drawing, encounter: Encounter, change: Change, in_list: list[tuple[Change, PartyMember | None]]
) -> bool:
    """Whether the map now holds the change. A creature that has a new sheet goes to `in_list` instead."""
    before, after = change
    assert before
    if after and before in encounter.unplaced:
        drawing.mark("start", [after.at])
    elif (obj := _object_under(drawing, before)) is None:
        return False
    elif after and (obj.map_class is MapClass.START or before.sheet_json == after.sheet_json):
        drawing.document.move_object(obj.id, (after.at[0] - before.at[0], after.at[1] - before.at[1]))
    else:
        drawing.remove([obj])
        in_list += [(change, None)] * (after is not None)
    return after is None or before.sheet_json == after.sheet_json


def _object_under(drawing: Drawing, recruit: Recruit) -> DrawnObject | None:
    creatures = drawing.objects_on([recruit.at], MapClass.CREATURE)
    starts = [obj for obj in drawing.objects_on([recruit.at], MapClass.START) if len(obj.squares) == 1]
    return next(iter(creatures + starts), None)
