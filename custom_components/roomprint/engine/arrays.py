"""Names for the array types that the engine passes around."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.signedinteger[Any]]
Bools = NDArray[np.bool_]
# Some of the devices, or with a slice all of them.
Rows = Ints | slice


def select(rows: Ints, total: int) -> Rows:
    """Return an index for ascending rows: a slice if they are all, which spares every copy."""
    return slice(None) if len(rows) == total else rows
