"""Starting the browser table's server: where it listens, where its data lives, and what to tell the host."""
