"""The programs that make every picture in the game. See docs/art.md."""
