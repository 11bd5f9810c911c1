"""What takes time. Each module watches the state for its work, and reports back with moves."""
