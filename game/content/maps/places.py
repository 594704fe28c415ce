"""Reads a map's exits and notes from the markers that were drawn for them."""

from collections.abc import Iterable
from hashlib import sha256

from game.board.places import Exit, Note
from game.content.battlemap import Marker
from game.content.maps.classes.properties import PropertyReader
from game.content.maps.files import MapError, locate, path_to_text
from game.content.maps.pictures import upright
from game.content.maps.reader import MapReader

LONGEST_NOTE = 5000


def read_exit(marker: Marker, reader: MapReader) -> Exit:
    values = PropertyReader(reader, marker.properties, marker.layer, marker.squares[0])
    values.warn_of_typos(("to", "arrive"))
    to = values.text("to") and path_to_text(locate(values.text("to"), reader.path.parent))
    return Exit(marker.squares, marker.name.strip(), to, values.text("arrive"))


def read_notes(markers: Iterable[Marker], reader: MapReader) -> tuple[tuple[Note, ...], dict[str, bytes]]:
    """Those that say anything, and their pictures by name."""
    notes, pictures = [], {}
    for marker in markers:
        values, picture = PropertyReader(reader, marker.properties, marker.layer, marker.squares[0]), ""
        values.warn_of_typos(("text", "picture", "read_aloud"))
        with reader.catch_errors(None, marker.layer, marker.squares[0]):
            if len(values.text("text")) > LONGEST_NOTE:
                raise MapError("map.note.too_long", most=LONGEST_NOTE)
            if file := values.text("picture"):
                data = upright(reader.open_picture(locate(file, reader.path.parent))).data
                pictures[picture := handout_name(data)] = data
        if marker.name.strip() or values.text("text") or picture:
            notes.append(
                Note(
                    marker.squares,
                    marker.name.strip(),
                    values.text("text"),
                    picture,
                    values.flag("read_aloud"),
                )
            )
    return tuple(notes), pictures


def handout_name(picture: bytes) -> str:
    """Two pictures never share a name, whatever their files were called."""
    return f"handouts/{sha256(picture).hexdigest()[:16]}"
