"""The checks for the book's exercises: a tests file for each chapter and project."""
