"""Objects and image layers, with what their templates supply."""

from xml.etree.ElementTree import Element

from game.content.maps import limits
from game.content.maps.files import MapError, Quota, is_file, locate
from game.content.maps.geometry import Shape
from game.content.maps.tiled.elements import read_bool, read_class, read_float, read_opacity, read_root
from game.content.maps.tiled.parsed import LayerInfo, MapObject, Metadata
from game.content.maps.tiled.properties import overlay
from game.content.maps.tiled.pytmx_adapter import parse_shape
from game.content.maps.tiled.tilesets import GidLookup, Resources
from game.content.scenery import Frame, Stamp, TileLook


class ObjectParser:
    """Positions are still Tiled's, layer offsets included: an infinite map's corner is not yet known."""

    def __init__(self, resources: Resources, lookup: GidLookup) -> None:
        self._resources, self._lookup = resources, lookup
        self._reader = resources.reader
        self._templates: dict[str, tuple[Element, GidLookup] | None] = {}
        self._object_quota = Quota("map.limit.objects", limits.OBJECTS)
        self._point_quota = Quota("map.limit.points", limits.POINTS)

    def objects(self, layer: Element, info: LayerInfo) -> tuple[MapObject, ...]:
        nodes = layer.findall("object")
        self._object_quota.spend(len(nodes))
        found = []
        for node in nodes:
            with self._reader.catch_errors(layer=info.name):
                if obj := self._parse_object(node):
                    self._point_quota.spend(len(obj.shape.points))
                    found.append(obj)
        return tuple(obj.moved(*info.offset) for obj in found)

    def image(self, layer: Element, info: LayerInfo) -> tuple[MapObject, ...]:
        image = layer.find("image")
        if image is None or not (image.get("source") or len(image)):
            return ()
        folder = self._reader.path.parent
        if not info.visible:
            with self._reader.catch_errors(layer=info.name, warning=True):
                self._resources.picture(image, folder)
            return ()
        cut = self._resources.whole_cutout(image, folder)
        width, height = cut.rect[2:]
        look = self._resources.add_look(TileLook((Frame(cut),), (width, height)))
        # Before Tiled 0.15 an image layer had a position and no offset.
        x, y = (0, 0) if "offsetx" in layer.attrib else (read_float(layer, "x"), read_float(layer, "y"))
        repeat = read_bool(layer, "repeatx"), read_bool(layer, "repeaty")
        stamp = Stamp(look, (x, y + height, width, height), repeat=repeat)
        return (MapObject(Metadata(), Shape.rectangle(x, y, width, height), None, stamp).moved(*info.offset),)

    def _parse_object(self, node: Element) -> MapObject | None:
        lookup, properties = self._lookup, self._resources.project.properties(node)
        if reference := node.get("template"):
            template = self._template(reference)
            if not template:
                return None
            if "gid" not in node.attrib:
                lookup = template[1]
            properties = overlay(self._resources.project.properties(template[0]), properties)
            node = _apply_template(node, template[0])
        if text := node.findtext("text"):
            properties = {"text": text} | properties
        name = read_class(node)
        meta = Metadata(node.get("name", ""), name, properties, self._resources.project.defaults(name))
        gid = node.get("gid", "").removesuffix(".0") or "0"
        if not (gid.isdecimal() and len(gid) <= 10 and int(gid) < 1 << 32):
            raise MapError("map.value.not_number", name="gid", value=gid[:40])
        if not int(gid):
            return MapObject(meta, parse_shape(node), id=node.get("id", ""))
        return self._tile_object(node, meta, lookup, int(gid))

    def _tile_object(self, node: Element, meta: Metadata, lookup: GidLookup, gid: int) -> MapObject | None:
        found = lookup.find(gid)
        if not found:
            return None
        tileset, tile = found
        look = self._resources.looks[tile.look]
        x, y, rotation = read_float(node, "x"), read_float(node, "y"), read_float(node, "rotation")
        width, height = read_float(node, "width") or look.size[0], read_float(node, "height") or look.size[1]
        across, down = tileset.alignment
        room = x - across * width, y + (1 - down) * height, width, height
        shape = Shape.rectangle(*look.box(look.frames[0].cut, *room)).rotated((x, y), rotation)
        stamp = Stamp(tile.look, room, (x, y), rotation, read_opacity(node))
        shown = stamp if read_bool(node, "visible", True) else None
        return MapObject(meta, shape, tile, shown, node.get("id", ""))

    def _template(self, reference: str) -> tuple[Element, GidLookup] | None:
        if reference not in self._templates:
            self._templates[reference] = None
            path = locate(reference, self._reader.path.parent)
            with self._reader.catch_errors(path if is_file(path) else None):
                root = read_root(self._reader, path, "template")
                if (node := root.find("object")) is None:
                    raise MapError("map.file.not_a_template")
                self._templates[reference] = node, GidLookup.of(root, path, self._resources)
        return self._templates[reference]


def _apply_template(node: Element, template: Element) -> Element:
    """The object's own attributes and shape, else those of its template."""
    merged = Element("object", {name: value for name, value in template.items() if name not in ("x", "y")})
    merged.attrib.update({name: value for name, value in node.items() if value})
    merged.set("class", read_class(node) or read_class(template))
    shapes = [[child for child in source if child.tag != "properties"] for source in (node, template)]
    merged.extend(shapes[0] or shapes[1])
    return merged
