"""What every request passes through before a route, and every answer after it."""
