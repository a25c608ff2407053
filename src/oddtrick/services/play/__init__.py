"""Playing at a table: each change is checked, stored and then sent. `service.PlayService` is the way in."""
