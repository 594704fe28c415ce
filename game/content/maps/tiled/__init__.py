"""Reads Tiled's files, XML or JSON, into a `Drawing`. What the drawing means is decided elsewhere."""
