"""From a failure to its cause, its place and a hint."""
