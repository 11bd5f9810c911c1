"""Every state of the page, on one sheet."""
