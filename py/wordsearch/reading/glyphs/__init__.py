"""Puzzles among glyphs, which a picture (`looks`) or a PDF (`book` of `leaves`, `overflow`) gives.

glyphs --lattices, cuts--> blocks, for the same score and choice as typed rows --> boards
the other glyphs --alignment, settlement--> a sheet of lines, for the same `lists`
"""
