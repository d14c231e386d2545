"""JSON as people write it, read into values that remember their places.

The parser is our own because no JSON library gives each value's position, which error messages and
the editor need, or reads on past a mistake to find the next. A parser generator is several times
slower, and takes more code to drive than this grammar takes to write out.
"""
