"""Each route unpacks a request, calls a service and answers with what that returns."""
