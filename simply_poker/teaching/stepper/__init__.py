"""The substitution model: `terms` are what it rewrites, by `rules`, and `writing` shows them."""
