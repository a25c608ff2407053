"""The parts of `oddtrick score`: asking for a hand, and the sitting that keeps the pad."""
