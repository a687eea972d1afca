"""The builtin procedures. Each module declares some, and `topics` gathers them."""
