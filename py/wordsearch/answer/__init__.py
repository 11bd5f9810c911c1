"""What is said of a puzzle: its solution, near misses, ranking, leftovers, and checks."""
