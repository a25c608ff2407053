"""The compiled search. Its files are Cython in Python's syntax, which `compiled.pyx` joins into one module.

They cannot run uncompiled: integers would not wrap, and structs would alias. Their imports of each other are
for linters and readers only.
"""
