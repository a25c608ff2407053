"""Terminal input and output that every command shares: streams, layout, cards, seat names and signals."""
