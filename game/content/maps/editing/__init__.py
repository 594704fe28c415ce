"""What the map editor does to a Tiled map, with no window: drawing, undo and saving."""
