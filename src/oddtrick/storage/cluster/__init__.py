"""What servers that share a PostgreSQL tell each other: changes, presence and reviews in progress."""
