"""Turns a URL or an application's engine into an engine that a store can use, or says why not."""

from __future__ import annotations

import os
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit

import sqlalchemy as sa

from ...errors import SetupError, quote

PATIENCE = 60.0
"""The seconds for which a change waits for its turn."""

_ASYNC = (
    "A Store needs a driver that is not async, such as sqlite or postgresql+psycopg. "
    "Call its methods with asyncio.to_thread."
)
_IN_MEMORY = "An Engine must keep its SQLite database in a file; for one in memory, give sqlite://."
_CONNECTIONS = 10


def engine_for(url_or_engine: object) -> tuple[sa.Engine, float]:
    """Give the engine, and the seconds for which to wait for a lock."""
    if hasattr(url_or_engine, "sync_engine"):
        raise SetupError(_ASYNC)
    given = url_or_engine if isinstance(url_or_engine, sa.Engine) else None
    url = given.url if given else _parsed(url_or_engine)
    dialect = _supported(url)
    if dialect.name == "postgresql":
        engine = given or sa.create_engine(
            url, pool_size=_CONNECTIONS, max_overflow=_CONNECTIONS // 2, pool_timeout=PATIENCE
        )
        return engine, PATIENCE
    try:
        [name], arguments = dialect().create_connect_args(url)
    except (sa.exc.ArgumentError, ValueError) as error:
        raise SetupError(f"This URL is not one of SQLite's: {error}") from None
    patience, path = arguments.get("timeout", PATIENCE), _file_of(name, arguments)
    if path:
        _create_privately(path)
    if given:
        with given.connect() as connection:
            if not connection.exec_driver_sql("PRAGMA database_list").all()[0].file:
                raise SetupError(_IN_MEMORY)
        return given, patience
    # A database in memory lives in its one connection.
    pool = {"pool_size": 1, "max_overflow": 0} if path is None else {"max_overflow": -1}
    connecting = {"timeout": patience, "check_same_thread": False}
    return sa.create_engine(
        url, poolclass=sa.QueuePool, pool_timeout=patience, connect_args=connecting, **pool
    ), patience


def _parsed(url: object) -> sa.URL:
    try:
        return sa.make_url(url)  # type: ignore[arg-type]
    except (sa.exc.ArgumentError, ValueError):  # Its message could hold a password.
        raise SetupError("A Store takes a URL, such as sqlite:///rooms.db, or an Engine.") from None


def _supported(url: sa.URL) -> Any:
    if url.get_backend_name() not in ("sqlite", "postgresql"):
        raise SetupError(
            f"A Store needs sqlite or postgresql, and not {quote(url.get_backend_name())}."
        )
    try:
        dialect = url.get_dialect()
    except sa.exc.NoSuchModuleError:
        raise SetupError(f"SQLAlchemy knows no driver {quote(url.drivername)}.") from None
    if dialect.is_async:
        raise SetupError(_ASYNC)
    return dialect


def _file_of(name: str | None, arguments: Any) -> str | None:
    """Give the file that SQLite may create: `""` if it may not, and `None` if it needs none."""
    mode = "rwc"
    if name and arguments.get("uri") and name.startswith("file:"):
        parts = urlsplit(name)
        query = {key: values[-1] for key, values in parse_qs(parts.query).items()}
        name = unquote(parts.path)
        mode = "memory" if query.get("vfs") == "memdb" else query.get("mode", mode)
    if name in (None, "", ":memory:") or mode == "memory":
        return None
    return name if mode == "rwc" else ""


def _create_privately(path: str) -> None:
    """Make a missing file. One that exists is not opened: closing it would drop SQLite's locks."""
    try:
        with suppress(FileExistsError):
            os.close(os.open(os.path.realpath(path), os.O_CREAT | os.O_EXCL, 0o600))
    except OSError as error:
        cause = "its folder is missing" if isinstance(error, FileNotFoundError) else error.strerror
        raise SetupError(f"The database {path} cannot be made: {cause}.") from None
