"""Paints the tileset. Run `python -m assets.workshop.tiles` from the top of the checkout."""
