"""What every game has in common, and all that a table knows about one."""
