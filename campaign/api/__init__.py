"""The REST API: parse the request, call an action, and show the result as the viewer may see it."""
