"""Connections that stay open: sockets, and long polls where those are blocked."""
