"""NumPy, imported on first use, so that a device can play SET before it has fetched it."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["np"]

if TYPE_CHECKING:
    import numpy as np
else:

    class _OnFirstUse:
        def __getattr__(self, name: str) -> object:
            setattr(self, name, found := getattr(import_module("numpy"), name))
            return found

    np = _OnFirstUse()
