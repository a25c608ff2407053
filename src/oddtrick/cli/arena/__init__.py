"""The work of `oddtrick arena`: it runs a match between bots, and reports the result."""
