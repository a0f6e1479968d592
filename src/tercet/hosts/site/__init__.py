"""The static files with which a browser becomes a host."""
