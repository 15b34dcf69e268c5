"""The in-game lab: policies race on a testbed."""
