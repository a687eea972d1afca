"""Reads what a learner has written, from a folder or a zip down to its top-level forms."""
