"""What threads must take turns at."""

from threading import Lock

PDFIUM = Lock()
