"""Reads tests files into exercises for the judge."""
