"""Reads JSON text that anyone, or any editor, may have written."""

from __future__ import annotations

import json
from collections import Counter
from itertools import accumulate
from typing import Any, TypeAlias

from ..errors import RecordError, quote

Source: TypeAlias = str | bytes | bytearray | memoryview | dict[str, Any]

MAX_BYTES = 16 * 2**20
MAX_DEPTH = 32

_STEP = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_OTHER_BYTES = bytes(byte for byte in range(256) if byte not in b'"[]{}')


compact = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
"""Writes JSON data as text, without spaces."""


def require_small(data: str | bytes | bytearray) -> None:
    """Refuse a record that is over the size limit."""
    if len(data) <= MAX_BYTES and isinstance(data, str) and not data.isascii():
        data = data.encode(errors="surrogatepass")
    if len(data) > MAX_BYTES:
        raise RecordError(f"A record may be at most {MAX_BYTES // 2**20} MiB; this one is larger.")


def parse(data: Source) -> Any:
    """Parse JSON in any Unicode encoding, with or without a byte-order mark."""
    if isinstance(data, memoryview):
        data = data.tobytes()
    elif isinstance(data, dict):  # As text again, it meets the same limits.
        try:
            data = json.dumps(data, separators=(",", ":"))
        except (TypeError, ValueError, RecursionError) as error:
            raise RecordError(f"This dict is not JSON data: {error}") from None
    if not isinstance(data, str | bytes | bytearray):
        raise RecordError(f"A record is a str, bytes or a dict, not {quote(data)}.")
    require_small(data)
    if isinstance(data, str):
        data = data.removeprefix("\ufeff")
    try:
        return json.loads(data, cls=_ShallowDecoder, object_pairs_hook=_without_repeats)
    except UnicodeDecodeError as error:
        message = f"byte {error.start}: this is not {error.encoding} text; save it as UTF-8."
        raise RecordError(message) from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise RecordError(f"{place}: the JSON is cut short or broken ({error.msg}).") from None
    except RecordError:
        raise
    except ValueError:
        raise RecordError("The record holds a number of thousands of digits.") from None


class _ShallowDecoder(json.JSONDecoder):
    """Looks at the depth before parsing, since the parser recurses."""

    def decode(self, s: str, *arguments: Any) -> Any:
        if _nests_deeply(s):
            raise RecordError(
                f"A record nests at most {MAX_DEPTH} levels deep; this one is deeper."
            )
        return super().decode(s, *arguments)


def _nests_deeply(text: str) -> bool:
    if "\\" in text:
        text = text.replace("\\\\", "").replace('\\"', "")
    marks = text.encode(errors="ignore").translate(None, _OTHER_BYTES)
    # Two quotes in a row change nothing, and without them there is little to split.
    brackets = b"".join(marks.replace(b'""', b"").split(b'"')[::2])
    return MAX_DEPTH + 1 in accumulate(map(_STEP.__getitem__, brackets))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        key, _ = Counter(key for key, _ in pairs).most_common(1)[0]
        raise RecordError(f"The key {quote(key)} stands twice in one object; keep one.")
    return found
