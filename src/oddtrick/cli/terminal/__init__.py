"""The terminal itself: its streams, its screen, and how cards and names are drawn on it."""
