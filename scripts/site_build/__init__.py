"""Builds the static site, for scripts/site. It runs before anything is installed, on the standard library."""
