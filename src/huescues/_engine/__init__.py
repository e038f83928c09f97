"""Setting up a game, judging a move, playing it, and showing each seat its part."""
