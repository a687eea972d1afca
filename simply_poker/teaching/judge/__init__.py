"""Decides whether a learner's answer is right: for a class, at the prompt, and on the page."""
