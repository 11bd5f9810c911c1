"""What users keep: links and drafts (docs/storage.md). Each release must open all earlier ones."""

VERSION = 5
DAMAGE = ValueError, TypeError, AttributeError, LookupError, ArithmeticError, RecursionError
"""What reading anything but the stored form may raise."""
