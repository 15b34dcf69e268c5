"""The game as a web site: its entry script, its page, and what builds and previews them."""
