"""Score pads for real cards. `service.PadService` is the way in."""
