"""The parts of `oddtrick solve`: reading what is asked, solving it, and showing the answer."""
