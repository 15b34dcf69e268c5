"""One played match: its live state, its record, and the files that hold them."""
