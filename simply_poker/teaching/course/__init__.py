"""A course that builds poker-value, for someone who has never programmed."""
