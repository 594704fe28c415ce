"""Things in a creature's hands and pack, and on the ground."""
