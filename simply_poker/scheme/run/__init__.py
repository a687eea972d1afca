"""What compiled code needs as it runs."""
