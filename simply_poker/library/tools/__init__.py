"""Help, tracing and checking."""
