"""The map editor: a screen of tools that draw on a Tiled map, and the ways into it."""
