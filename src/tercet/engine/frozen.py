"""`dataclasses.replace` for the hot path: it copies fields and does not run `__init__` again.

A move makes some twenty copies of wide states, which the standard way took a tenth of the server's
time to do. The class must not have slots.
"""

from typing import TYPE_CHECKING, Any

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(frozen: Any, /, **changes: Any) -> Any:
        copy = object.__new__(type(frozen))
        copy.__dict__.update(frozen.__dict__, **changes)
        return copy
