"""What counts as a whole number."""

from __future__ import annotations

import operator
from typing import Any


def whole_number(value: Any) -> Any:
    """Turn an integer of any type, such as `numpy.int64`, into a plain int.

    Anything else comes back unchanged, for the caller to refuse. So does a bool.
    """
    if type(value) is int:
        return value
    # Older releases of NumPy give their own bool an `__index__`.
    if not hasattr(value, "__index__") or type(value).__name__ in ("bool", "bool_"):
        return value
    try:
        return operator.index(value)
    except TypeError:  # An array has `__index__` whatever it holds.
        return value
