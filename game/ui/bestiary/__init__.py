"""The bestiary in the window: searching it, a kind's card, and pasting stat blocks."""
