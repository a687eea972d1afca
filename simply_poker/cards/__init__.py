"""Cards, hands and odds. Nothing here knows of Scheme."""
