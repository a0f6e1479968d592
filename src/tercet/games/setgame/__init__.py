"""SET: everyone races to spot three cards."""
