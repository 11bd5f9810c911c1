"""Scenes on the pages of a PDF.

PDFium opens, joins and saves the documents, but its own way to add content will not do. It drops
fonts that a page selects and does not use, which other viewers then call an error, and it walks
the whole file for each page. pypdf therefore adds the marks to what it saved.
"""
