"""One running Scheme, with no terminal: a page or a grader can use all of this."""
