"""The course, the puzzles and the practice of one's own mistakes."""
