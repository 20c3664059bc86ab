"""One module or package for each atlas. Each has `sprites()`; names that start with `_` are shared helpers."""
