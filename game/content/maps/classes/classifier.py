"""Decides the class of one tile or object, from what is written on it, on its tile and on its layers."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from game.board.squares import Square
from game.content.maps.classes.definitions import DOOR_FLAGS, TERRAIN_CLASSES, MapClass
from game.content.maps.classes.known_names import known_property
from game.content.maps.classes.names import ParsedName, parse_name
from game.content.maps.classes.properties import PropertyReader, quoted_class
from game.content.maps.reader import MapReader
from game.content.maps.tiled.parsed import LayerInfo, Metadata, Tile
from game.content.maps.tiled.properties import overlay
from game.text import say

_USUAL_COST, _HIGHEST_COST = 2, 99


@dataclass(frozen=True, eq=False)
class Feature:
    """What a tile or an object is for the rules."""

    map_class: MapClass
    name: str
    properties: Mapping[str, Any]
    flags: frozenset[str] = frozenset()
    """Those of `DOOR_FLAGS` that are set."""
    cost: int = _USUAL_COST
    key: str = ""
    """What unlocks a door."""
    shines: bool = False
    """It is a light, or gives light besides what it is, as a brazier does."""


class LayerClassifier:
    def __init__(self, reader: MapReader, info: LayerInfo, *, of_tiles: bool = False) -> None:
        self._reader, self._name = reader, info.name
        outermost_first = info.metas[::-1]
        self._defaults = overlay(*(meta.defaults for meta in outermost_first))
        self._properties = overlay(*(meta.properties for meta in outermost_first))
        words = [word for meta in info.metas for word in (meta.class_name, meta.name) if word]
        # Tiles on a layer that is only named `lights` are more likely painted glows than a lamp each.
        glows = {meta.name for meta in info.metas if of_tiles and parse_name(meta.name).art}
        glows -= {meta.class_name for meta in info.metas}
        inner = list(takewhile(lambda word: word in glows or not parse_name(word).map_class, words))
        self._layer = parse_name(words[len(inner)]) if len(inner) < len(words) else ParsedName()
        self.is_art = any(parse_name(word).art for word in inner)
        if self.is_art and self._layer.exact:
            reader.warn(say("map.layer.art_in_group", group=words[len(inner)]), self._name)
        elif self.is_art:
            self._layer = ParsedName()
        if not self._layer.map_class:
            for word in inner:
                self._warn_of_name(word, None)
            # Only the properties that we know are passed on to what is on such a layer.
            values = PropertyReader(reader, self._properties, self._name)
            values.warn_of_misplaced([name for name in self._properties if not known_property(name)], None)
            values.warn_of_typos(("collides", "hidden", "secret", "locked"))

    @property
    def holds_notes(self) -> bool:
        return self._layer.map_class is MapClass.NOTE

    def classify(
        self, own: Metadata | None, tile: Tile | None, square: Square | None, inherits: bool = True
    ) -> Feature | None:
        """The nearest class wins: the object's class, the tile's, the layer's, then collision shapes."""
        of_tile = _tile_metadata(tile) if tile else None
        metas = [meta for meta in (own, of_tile) if meta]
        found = [self._class_of(meta) for meta in metas]
        layer = self._layer if inherits else ParsedName()
        classed = next((each.map_class for each in found if each.map_class), None)
        map_class = classed or layer.map_class
        # A pit tile on a layer of traps is a trap, and a wall tile on a layer of doors is a door.
        if map_class in TERRAIN_CLASSES and layer.map_class not in (None, *TERRAIN_CLASSES, MapClass.ROOM):
            map_class = map_class if own and found[0].map_class else layer.map_class
        if not classed:
            for meta in metas:
                self._warn_of_name(meta.class_name, square)

        shared = map_class is not None and map_class is layer.map_class
        merged = self._merge_properties(own or Metadata(), of_tile or Metadata(), shared)
        values = PropertyReader(self._reader, merged, self._name, square)
        if map_class is None or (map_class is MapClass.ROOM and not classed):
            collides = values.yes_or_no("collides") if inherits else None
            if collides or (collides is None and tile and tile.colliders):
                map_class = MapClass.WALL
        # The properties of creatures and traps are left to the ruleset, which knows their fields.
        if inherits and map_class not in (MapClass.CREATURE, MapClass.TRAP):
            # A layer's properties may be meant for only some of the things on it.
            names = [name for meta in metas for name in meta.properties] if map_class else merged
            values.warn_of_misplaced(names, map_class)
            values.warn_of_typos(() if map_class else ("collides",))
            named = parse_name(own.name).map_class if own and not classed else None
            if own and named and map_class not in (named, MapClass.ROOM):
                cause = say("map.class.as_name", name=own.name, meant=quoted_class(named))
                self._reader.warn(cause, self._name, square)
        shines = bool(values.get("light")) and map_class not in (MapClass.CREATURE, MapClass.TRAP)
        if map_class is None and not shines:
            return None
        map_class = map_class or MapClass.LIGHT
        implied = {flag for each in (*found, layer) if each.map_class is map_class for flag in each.flags}
        feature = self._make_feature(map_class, metas, values, implied)
        return replace(feature, shines=True) if shines or map_class is MapClass.LIGHT else feature

    def _class_of(self, meta: Metadata) -> ParsedName:
        """On a layer of creatures, a class such as `animated wall` is a kind."""
        found = parse_name(meta.class_name)
        return found if found.exact or self._layer.map_class is not MapClass.CREATURE else ParsedName()

    def _merge_properties(self, own: Metadata, tile: Metadata, shared: bool) -> dict[str, Any]:
        """`shared`: the layer is of the same class, so all that is set on it is meant for its contents."""
        defaults, inherited = (
            {name: value for name, value in properties.items() if shared or known_property(name)}
            for properties in (self._defaults, self._properties)
        )
        # A box ticked on the layer, such as `secret`, holds even if the tileset leaves it unticked.
        ticked = {name: value for name, value in inherited.items() if value is True}
        return overlay(
            defaults, tile.defaults, own.defaults, inherited, tile.properties, ticked, own.properties
        )

    def _make_feature(
        self, map_class: MapClass, metas: list[Metadata], values: PropertyReader, implied: set[str]
    ) -> Feature:
        name, properties = metas[0].name, dict(values.properties)
        if map_class is MapClass.DOOR:
            values.warn_of_typos((*DOOR_FLAGS, "hidden"))
            flags = implied | {flag for flag in DOOR_FLAGS if values.flag(flag)}
            flags |= {"secret"} if values.flag("hidden") else set()
            flags |= {"open"} if values.yes_or_no("closed") is False else set()
            flags |= parse_name(f"{values.get('state') or ''} door").flags
            for flag in sorted(parse_name(f"{name} door").flags - flags):
                cause = say("map.class.as_name", name=name, meant=say("map.quoted", name=f"{flag} door"))
                self._reader.warn(cause, self._name, values.square)
            flags |= {"locked"} if values.text("key") else set()
            return Feature(map_class, name, properties, frozenset(flags), key=values.text("key"))
        if map_class is MapClass.CHEST:
            hidden = "secret" in implied or values.flag("hidden") or values.flag("secret")
            properties |= {"hidden": hidden, "locked": "locked" in implied or values.flag("locked")}
            return Feature(map_class, name, properties, frozenset(["secret"] * hidden))
        if map_class is MapClass.DIFFICULT:
            values.warn_of_typos(("cost",))
            cost = values.integer("cost", 1, _HIGHEST_COST) or _USUAL_COST
            return Feature(map_class, name, properties, cost=cost)
        if map_class is MapClass.CREATURE and "secret" in implied:
            properties = {key: value for key, value in properties.items() if known_property(key) != "hidden"}
            properties["hidden"] = True
        if map_class is MapClass.CREATURE and not any(_gives_kind(meta) for meta in metas):
            # On a layer of creatures, the class `goblin` says what kind this one is.
            for meta in reversed(metas):
                if meta.class_name and not self._class_of(meta).map_class:
                    properties["kind"] = meta.class_name
        return Feature(map_class, name, properties)

    def _warn_of_name(self, word: str, square: Square | None) -> None:
        found = parse_name(word)
        if found.suggestion:
            cause = say("map.class.near_miss", name=word, meant=found.suggestion)
            self._reader.warn(cause, self._name, square)
        elif found.ambiguous and self._layer.map_class is not MapClass.CREATURE:
            cause = say("map.class.unclear", name=word, meanings=tuple(map(quoted_class, found.ambiguous)))
            self._reader.warn(cause, self._name, square)


def _tile_metadata(tile: Tile) -> Metadata:
    """A GM may write on a collision shape, or on the whole tileset, instead of on the tile."""
    meta = tile.meta
    for other in (*tile.collider_metas, tile.tileset_meta):
        # A `tree` whose collision shape is an `obstacle` is an obstacle.
        clearer = (
            other is not tile.tileset_meta
            and parse_name(other.class_name).map_class
            and not parse_name(meta.class_name).map_class
        )
        if clearer or (other.class_name and not meta.class_name):
            meta = replace(other, name="", properties=overlay(other.properties, meta.properties))
        elif not other.class_name:
            ours = {name: value for name, value in other.properties.items() if known_property(name)}
            meta = replace(meta, properties=overlay(ours, meta.properties))
    return meta


def _gives_kind(meta: Metadata) -> bool:
    properties = meta.defaults | meta.properties
    return any(value and known_property(name) == "kind" for name, value in properties.items())
