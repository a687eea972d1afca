"""Marks a class, from the download to the gradebook. The judge decides each mark."""
