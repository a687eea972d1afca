"""What lies beyond the book and R5RS: R7RS, and the names that other Schemes have."""
