"""One rig for everything that stands up: a function that sculpts a `Figure` once gives all of its frames."""
