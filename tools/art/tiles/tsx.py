"""The Tiled tileset file: the class of each tile, and the terrain brushes."""

from xml.etree.ElementTree import Element

from game.content.maps.tiled.document import add_element, add_properties, to_xml

from .fields import SQUARE
from .outlines import CORNER_MASKS, CORNERS, has
from .pieces import Brush
from .sheet import COLUMNS, Slot, row_count


def document(slots: list[Slot], name: str) -> str:
    rows = row_count(slots)
    tileset = Element(
        "tileset",
        version="1.8",
        name=name,
        tilewidth=str(SQUARE),
        tileheight=str(SQUARE),
        tilecount=str(rows * COLUMNS),
        columns=str(COLUMNS),
    )
    add_element(tileset, "image", source=f"{name}.png", width=COLUMNS * SQUARE, height=rows * SQUARE)
    pieces = {tile: slot.piece for slot in slots for tile in slot.tile_ids}
    for tile, piece in sorted(pieces.items()):
        if piece.class_name or piece.light:
            # Tiled 1.9 alone writes `class`; the versions before and after it all use `type`.
            element = add_element(tileset, "tile", id=tile, type=piece.class_name)
            add_properties(element, {"light": piece.light} if piece.light else {})
    wangsets = add_element(tileset, "wangsets")
    for brush in dict.fromkeys(slot.piece.brush for slot in slots):
        if brush:
            wangsets.append(_wangset(brush, [slot for slot in slots if slot.piece.brush == brush]))
    return to_xml(tileset)


def _wangset(brush: Brush, slots: list[Slot]) -> Element:
    # The first tile is a lone square, except in a corner set, which shows best where it is full.
    icon = str(slots[CORNER_MASKS.index(CORNERS) if brush.kind == "corner" else 0].tile_ids[0])
    wangset = Element("wangset", name=brush.name.capitalize(), type=brush.kind, tile=icon)
    add_element(wangset, "wangcolor", name=brush.name, color=brush.colour, tile=icon, probability="1")
    for slot in slots:
        # A lone square touches no neighbour, which a Wang id cannot say: it is placed as a plain tile.
        if slot.piece.mask:
            wangid = ",".join(str(int(has(slot.piece.mask, side))) for side in range(8))
            add_element(wangset, "wangtile", tileid=slot.tile_ids[0], wangid=wangid)
    return wangset
