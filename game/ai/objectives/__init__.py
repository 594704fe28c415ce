"""Playing for the party's objectives, and against them."""
