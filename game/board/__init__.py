"""The geometry of the board: squares, terrain, paths, lines and areas."""
