"""The coach in the window: threats, hints and the review of a battle."""
