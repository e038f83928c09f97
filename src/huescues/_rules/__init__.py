"""The printed rules, which are the first plugin of every game, and their points."""
