"""Check the answers, then print speed and size as ratios from one run. See docs/speed.md."""
