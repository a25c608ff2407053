"""The steps that run inside Pyodide, since bytecode is made and read only by the same version of Python."""
