// This keeps the files as the site's own service worker does, so that both start from the same kind of cache.
const FILES = ["./", "worker.js", "pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

self.oninstall = (event) => event.waitUntil(caches.open("bare").then((cache) => cache.addAll(FILES)));
self.onfetch = (event) => event.respondWith(caches.match(event.request));
