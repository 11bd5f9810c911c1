"""The web page.

    event --controls--> update --> state --views--> browser
                                     `--session--> work, drafts and the address

`state`, `update`, `answer` and `views` are pure, and run natively too. `browser` is the one module
that touches PyScript or JavaScript.
"""
