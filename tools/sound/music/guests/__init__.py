"""Players and props that only some pieces call on. A change here makes only those pieces stale."""
