"""The values that programs work on, their limits, and errors."""
