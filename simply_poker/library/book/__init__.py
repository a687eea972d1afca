"""What the book adds to Scheme."""
