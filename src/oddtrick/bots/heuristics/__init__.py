"""The rules of thumb that every game shares: what to lead, how to follow, and what a partner expects."""
