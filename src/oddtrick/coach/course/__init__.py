"""The course: a path of short steps, from a first trick to the craft of each game."""
