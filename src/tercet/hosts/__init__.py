"""The ways in which Tercet is put together."""
