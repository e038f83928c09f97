"""What sets one bot apart from another: its luck, and how it pictures a color."""

from __future__ import annotations

import hashlib
import math
import struct

import attrs

# Fitted so that at an imprecision of 1 two bots agree as often as two people do. Most pictures
# are a little off, and some are of another color altogether. Both spreads are in squares of a
# board of 480.
_USUAL_SPREAD = 1.3
_WILD_SPREAD = 5.5
_WILD_SHARE = 0.39


@attrs.frozen
class Mind:
    """A source of chance that has no state: the same question gets the same answer."""

    seed: str
    imprecision: float

    def draws(self, *about: object) -> list[float]:
        """Give four numbers between 0 and 1, both excluded."""
        digest = hashlib.blake2b(ascii((self.seed, about)).encode(), digest_size=16).digest()
        return [(number + 0.5) / 2**32 for number in struct.unpack("<4I", digest)]

    def error(self, *about: object) -> complex:
        """Say how far off one picture is: the real part in rows, the imaginary in columns."""
        if not self.imprecision:
            return 0j
        kind, size, turn, _ = self.draws("error", *about)
        spread = self.imprecision * (_WILD_SPREAD if kind < _WILD_SHARE else _USUAL_SPREAD)
        length, angle = spread * math.sqrt(-2 * math.log(size)), math.tau * turn
        return complex(length * math.cos(angle), length * math.sin(angle))
