"""All that a player can ask for, a folder a feature, on the standard library and one event loop.

Services reach the world through two kinds of protocol: a store, and an `Executor` for slow work.
"""
