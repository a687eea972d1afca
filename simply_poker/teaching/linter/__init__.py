"""Finds likely mistakes without running anything. A false alarm costs more than a miss."""
