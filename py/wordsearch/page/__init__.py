"""The web page.

    event --controls--> move --update--> state --views--> platform
                         ^                 |
                         `------jobs <-----'

A move is a pure function from state to state, and `update` is the only way that one is made. Jobs
do what takes time, and report back with moves. All but `browser` runs natively too.
"""
