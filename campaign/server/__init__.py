"""The ASGI application that `woundbook serve` runs."""
