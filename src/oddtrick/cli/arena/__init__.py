"""The parts of `oddtrick arena`."""
