"""Drives and tournaments. `service.EventService` is the way in."""
