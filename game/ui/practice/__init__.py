"""The screens for practice: drills and skirmishes."""
