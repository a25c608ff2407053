"""Plays, saves, replays and reviews a game in the terminal."""
