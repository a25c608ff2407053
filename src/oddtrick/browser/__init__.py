"""The services inside the page, on the browser's storage. The client's `transport/site/` runs them."""
