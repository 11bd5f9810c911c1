"""Train the networks that read pictures, on pages drawn here. See docs/model.md."""
