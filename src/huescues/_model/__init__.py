"""The data: what a game is made of. Nothing here decides a move."""
