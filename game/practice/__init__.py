"""Playing without people: simulation, generated battles and what a player can learn from them."""
