"""The computer as a player. It sees its side's view and gives the same commands as anyone."""
