"""A view for each game, and what they share."""
