"""Duplicate matches between bots."""
