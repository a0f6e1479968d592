"""What `tercet` exports. It wraps the code that the table uses, and needs no server."""
