"""Letters, how they are compared, and the words that they make."""
