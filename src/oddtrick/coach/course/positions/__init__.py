"""Makes a real game from the few cards that a step is about. Each game's module names its own set-ups."""
