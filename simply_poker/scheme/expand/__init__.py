"""From data to core forms: the special forms, and what each name refers to."""
