"""The map of the panels visited."""
