"""Escarmouche: miniature-style battles on a square grid."""

import os

# pygame greets on import, which would spoil `--json` output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# The master's matrices are small, so numpy's threads would only take cores from the window and other jobs.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# We use no plugin of pydantic's, and looking for some reads every installed package's metadata.
os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
