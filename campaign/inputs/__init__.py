"""What each action takes. A page's form and the API both go through the one declaration."""
