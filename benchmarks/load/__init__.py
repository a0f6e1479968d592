"""Real sockets and real SET games, four seats a table, on Tercet and on boardgame.io."""
