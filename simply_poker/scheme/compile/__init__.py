"""From core forms to Python functions."""
