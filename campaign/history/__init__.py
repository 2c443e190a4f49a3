"""Reading the history, always through a viewer."""
