"""The work of `oddtrick solve`: it reads positions, solves each, and reports the results."""
