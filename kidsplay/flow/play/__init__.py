"""A game, from sitting down to the party."""
