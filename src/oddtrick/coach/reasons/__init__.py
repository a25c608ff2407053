"""Says why one card is better than another, from what differs between their lines in the search."""
