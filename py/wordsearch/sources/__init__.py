"""From bytes to a sheet: lines of letters, each with its place and how sure it is."""
