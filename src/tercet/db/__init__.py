"""Connections, the one writer, migrations and backups. It holds no feature's queries."""
