"""The server as a process: starting, listening, its tunnel and its memory."""
