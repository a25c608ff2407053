"""The names by which `Solver(without=...)` switches off a pruning rule."""

PRUNING_RULES = ("table", "deciding ranks", "touching cards", "small cards", "cashing", "sure trumps")
