"""The board on screen. It draws whichever battle it is given, so it is given a view."""
