"""Escarmouche: miniature-style battles on a square grid."""

import os

# pygame greets on import, which would spoil `--json` output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
