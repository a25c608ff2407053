"""The services inside the page, on the browser's own storage. `web/src/transport/site` runs this in Pyodide."""
