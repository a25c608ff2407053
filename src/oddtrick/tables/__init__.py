"""A table as an immutable value: its seats, the commands that check a change, and what a seat is sent."""
