"""NumPy and pandas, imported on first use: that takes longer than a small study of a file does."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__all__ = ["np", "pd"]


class _Deferred:
    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        return vars(self).setdefault(name, getattr(import_module(self._module), name))


if TYPE_CHECKING:
    import numpy as np
    import pandas as pd
else:
    np, pd = _Deferred("numpy"), _Deferred("pandas")
