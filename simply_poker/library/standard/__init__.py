"""The procedures of standard Scheme."""
