"""A game at the terminal: playing it, saving it, replaying it and reviewing it."""
