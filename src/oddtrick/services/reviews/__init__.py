"""Reviews of finished hands, and summaries of games. `service.ReviewService` is the way in."""
