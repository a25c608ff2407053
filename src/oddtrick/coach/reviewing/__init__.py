"""The parts of a review: judging a move, telling the hand's story, and playing out another line."""
