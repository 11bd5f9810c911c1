"""The web page.

    event --controls--> update --> state --views--> browser
                                     `--session--> work, keeping (drafts and the address), backdrop

`state`, `update`, `edits`, `answer`, `records` and `views` are pure, and run natively too.
`browser` is the one module that imports PyScript; the others reach the browser through it.
"""
