"""The party's screen: loot, rest and experience."""
