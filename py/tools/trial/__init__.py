"""Seeded worksheets, game screens and photos with their true answers, and the reader's score."""
