"""The rules of the board, which every ruleset shares. Nothing here reads a file, a clock or real luck."""
