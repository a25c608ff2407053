"""Starts the browser table's server: finds its port and addresses, and prints the links to it."""
