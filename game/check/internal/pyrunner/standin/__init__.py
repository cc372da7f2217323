"""Plays a student's program with no window, and films its cells.

The Go side sends one order for each board and judges the film that comes back.
Nothing here knows the rules of Life.
"""
