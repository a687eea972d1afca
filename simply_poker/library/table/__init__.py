"""The card table, as Scheme sees it."""
