"""Turns a score into a mastered, looping piece."""
