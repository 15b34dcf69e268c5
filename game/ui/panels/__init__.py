"""The charts that show what the bot believes."""
