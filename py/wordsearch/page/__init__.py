"""The web page. Events change `state` (in `app`), and `screen` shows it.

`browser` is the only module that touches PyScript or JavaScript. `state` and `panels` do not use
it, so they run natively too.
"""
