"""Between fights, under every ruleset: rest, loot, the purse and experience."""
