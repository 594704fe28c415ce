"""Rewrites Tiled's JSON as the XML that Tiled would have saved, so that one reader serves both."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

Json = dict[str, Any]

_ITEM_FIELDS = {"type", "propertytype", "value"}
_LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}


def as_xml(document: Json) -> Element:
    if "layers" in document:
        root = _element("map", document, skip=("type",))
        root.extend([_tileset(tileset) for tileset in document.get("tilesets") or ()])
        root.extend([_layer(layer) for layer in document["layers"]])
    elif "object" in document:
        root = Element("template")
        if "tileset" in document:
            root.append(_tileset(document["tileset"]))
        root.append(_object(document["object"]))
    elif "tilewidth" in document:
        root = _tileset(document)
    else:
        root = Element("unknown")
    return root


def _element(tag: str, fields: Json, skip: tuple[str, ...] = ()) -> Element:
    """Plain values become attributes."""
    node = Element(tag)
    for name, value in fields.items():
        if isinstance(value, str | int | float) and name not in skip:
            # Tiled spells the attributes of its own that are true or false as 1 and 0.
            node.set(name, _text(+value if isinstance(value, bool) and name != "value" else value))
    if properties := fields.get("properties"):
        node.append(properties_as_xml(properties))
    return node


def _text(value: object) -> str:
    # JSON can spell half of a character, which could be neither printed nor saved.
    return str(value).lower() if isinstance(value, bool) else str(value).encode(errors="replace").decode()


def properties_as_xml(properties: Json | list[Json]) -> Element:
    node = Element("properties")
    # The members of a class are a plain mapping, as all properties were before Tiled 1.2.
    if isinstance(properties, dict):
        properties = [{"name": name, "value": value} for name, value in properties.items()]
    node.extend([_property("property", entry) for entry in properties])
    return node


def _property(tag: str, entry: Json) -> Element:
    node = _element(tag, entry)
    value = entry.get("value")
    if "propertyType" in entry:  # As a project spells it.
        node.set("propertytype", _text(entry["propertyType"]))
    implied = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}
    node.set("type", node.get("type") or implied.get(type(value), "string"))
    if isinstance(value, dict):
        node.append(properties_as_xml(value))
    elif isinstance(value, list):
        node.extend([_property("item", item if _is_typed(item) else {"value": item}) for item in value])
    return node


def _is_typed(item: Any) -> bool:
    """Whether an item of a list is wrapped with its type, and is not just the members of a class."""
    return isinstance(item, dict) and "value" in item and set(map(str.lower, item)) <= _ITEM_FIELDS


def _add_image(node: Element, fields: Json) -> None:
    if fields.get("image"):
        trans = _text(fields.get("transparentcolor", ""))
        SubElement(node, "image", source=_text(fields["image"]), trans=trans)


def _tileset(fields: Json) -> Element:
    node = _element("tileset", fields, skip=("type",))
    _add_image(node, fields)
    if "tileoffset" in fields:
        node.append(_element("tileoffset", fields["tileoffset"]))
    tiles = fields.get("tiles") or {}
    if isinstance(tiles, dict):  # Before Tiled 1.2.
        properties = fields.get("tileproperties") or {}
        tiles = [
            {"id": key, "properties": properties.get(key), **tiles.get(key, {})} for key in tiles | properties
        ]
    for tile in tiles:
        child = _element("tile", tile)
        _add_image(child, tile)
        if tile.get("objectgroup"):
            child.append(_layer({**tile["objectgroup"], "type": "objectgroup"}))
        if tile.get("animation"):
            SubElement(child, "animation").extend([_element("frame", frame) for frame in tile["animation"]])
        node.append(child)
    return node


def _layer(fields: Json) -> Element:
    node = _element(_LAYER_TAGS[fields["type"]], fields, skip=("type", "data"))
    _add_image(node, fields)
    node.extend([_layer(layer) for layer in fields.get("layers") or ()])
    node.extend([_object(obj) for obj in fields.get("objects") or ()])
    if node.tag == "layer":
        data = SubElement(node, "data", encoding=node.get("encoding") or "csv")
        data.set("compression", node.get("compression", ""))
        if "chunks" not in fields:
            data.text = _tile_text(fields["data"])
        for chunk in fields.get("chunks") or ():
            data.append(_element("chunk", chunk, skip=("data",)))
            data[-1].text = _tile_text(chunk["data"])
    return node


def _tile_text(data: str | list[int]) -> str:
    return data if isinstance(data, str) else ",".join([str(gid).removesuffix(".0") for gid in data])


def _object(fields: Json) -> Element:
    node = _element("object", fields)
    for shape in ("ellipse", "capsule", "point"):
        if fields.get(shape):
            SubElement(node, shape)
    if text := fields.get("text"):
        SubElement(node, "text").text = _text(text.get("text", ""))
    for shape in ("polygon", "polyline"):
        if shape in fields:
            SubElement(node, shape, points=" ".join(f"{point['x']},{point['y']}" for point in fields[shape]))
    return node
