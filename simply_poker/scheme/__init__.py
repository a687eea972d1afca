"""The language: from text to running code. Nothing here knows of cards."""
