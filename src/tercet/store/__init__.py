"""What outlives the process: players, tables and every change to them."""
