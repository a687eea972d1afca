"""From text to data, and back."""
