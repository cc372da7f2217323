"""Plays a program with a tape running, and walks back from what went wrong. Start at trace.py."""
