"""Ways in which storage fails."""


class StoreError(Exception):
    """The database could not be opened, read or written. The message says why."""


class Conflict(StoreError):
    """The row exists already, so another process has written to this table."""


class CodeTaken(Conflict):
    """A new table's random code belongs to another table."""


class Disconnected(StoreError):
    """The connection broke. A commit that was under way may have gone through."""


class Damaged(StoreError):
    """An SQLite file has lost some of what was stored in it, or all."""
