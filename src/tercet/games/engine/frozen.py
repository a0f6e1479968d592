"""A quicker `dataclasses.replace`, for the hot path: it copies fields and skips `__init__`.

The class must not have slots.
"""

from typing import TYPE_CHECKING, Any

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(frozen: Any, /, **changes: Any) -> Any:
        before = frozen.__dict__
        after = before | changes
        if len(after) != len(before):
            unknown = ", ".join(sorted(changes.keys() - before.keys()))
            raise TypeError(f"{type(frozen).__name__} has no field called {unknown}.")
        copy = object.__new__(type(frozen))
        object.__setattr__(copy, "__dict__", after)
        return copy
