"""The work of `oddtrick score`: it asks for each hand, and keeps the pad."""
