"""Printing, reading and files."""
