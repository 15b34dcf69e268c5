"""Six short chapters, written as data over the real world and the real bots."""
