"""Saves the objectives that were set on the preparation screen, in the encounter's file."""

from collections.abc import Sequence

from game.content.encounter import Encounter
from game.content.maps.editing.own_files import MapFiles, add_encounter, editable_files, set_field
from game.content.maps.picture_map import Squares
from game.content.objectives import as_written
from game.rules.objectives import Objective


def save_objectives(
    encounter: Encounter, files: MapFiles, objectives: Sequence[Objective], squares: Squares | None
) -> MapFiles:
    """`files` are the encounter's, or a copy that has just been made of them. Raises FileRefusedError."""
    if files.need_a_copy:
        files = editable_files(encounter, squares)
    if not files.has_encounter:
        files = add_encounter(files, encounter.rules.name)
    set_field(files.played, "objectives", as_written(objectives))
    return files
