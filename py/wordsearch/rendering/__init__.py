"""Pure functions from a solution to a string."""
