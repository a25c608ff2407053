"""SQL behind the services' store protocols, on SQLite or PostgreSQL."""
