"""Every change to the page, as a pure function from state to state. `update` applies them."""
