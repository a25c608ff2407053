"""Makes the fixtures of a release, with that release's own code. The README says how to run it."""
