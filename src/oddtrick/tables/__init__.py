"""Seats, commands and storage: who may do what at a table. `room.CardRoom` is the way in.

Nothing is imported here, so that a bot worker starts without the database layer.
"""
