"""The candy road on screen: the board with its pawns and camera, and the cards beside it."""
