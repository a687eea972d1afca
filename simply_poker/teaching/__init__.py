"""Tools that look at a learner's program."""
