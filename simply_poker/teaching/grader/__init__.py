"""Marks a class's submissions against a transcript."""
