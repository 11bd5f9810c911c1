"""The page in a real browser. `dom` is the one module that imports PyScript."""
