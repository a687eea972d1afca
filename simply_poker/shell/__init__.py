"""The command and the REPL: the only part that knows of a terminal."""
