"""What SICP and Berkeley's CS 61A take for granted."""
