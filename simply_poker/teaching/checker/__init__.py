"""Tries a learner's poker-value on hands of every kind."""
