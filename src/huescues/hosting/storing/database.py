"""Connections and transactions, which work alike however an application set its engine up."""

from __future__ import annotations

import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sa

from .engines import engine_for

Error = sa.exc.SQLAlchemyError
Values = Mapping[str, Any] | Sequence[Mapping[str, Any]]

_SQLITE_BUSY = 5


class Database:
    """One database. Within `changing`, this thread's statements are one transaction.

    Attributes:
        is_sqlite: Otherwise it is PostgreSQL.
        patience: The seconds for which a change waits for its turn.
    """

    def __init__(self, url_or_engine: object) -> None:
        engine, self.patience = engine_for(url_or_engine)
        self.is_sqlite = engine.dialect.name == "sqlite"
        self._own = None if engine is url_or_engine else engine
        # Transactions are begun in SQL, so the driver must begin none. SQLite's does so only for a
        # write that is in none.
        self._engine = (
            engine if self.is_sqlite else engine.execution_options(isolation_level="AUTOCOMMIT")
        )
        self._thread = threading.local()

    @property
    def connection(self) -> sa.Connection | None:
        """That of this thread's transaction, if it is in one."""
        return getattr(self._thread, "connection", None)

    def run(self, statement: sa.Executable, values: Values | None = None) -> Sequence[Any]:
        """Run a statement, and give its rows."""
        if connection := self.connection:
            return _rows(connection, statement, values)
        connection, rows = self._connected(statement, values)
        connection.close()
        return rows

    @contextmanager
    def changing(self, *, patience: float | None = None) -> Iterator[None]:
        """Make one transaction, which on SQLite holds the whole file."""
        patience, was_in_one = self.patience if patience is None else patience, False
        if self.is_sqlite:
            connection, was_in_one = self._begin_in_sqlite(patience)
        else:
            begin = "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = "
            connection, _ = self._connected(f"{begin}{round(patience * 1000)}")
        with connection:
            self._thread.connection = connection
            try:
                yield
                _rows(connection, "COMMIT")
            except BaseException:
                _roll_back(connection)
                raise
            finally:
                self._thread.connection = None
                if was_in_one and not connection.invalidated:  # Leave it as it was found.
                    _rows(connection, "BEGIN")

    def close(self) -> None:
        """Close the connections, unless they are the application's."""
        if self._own:
            self._own.dispose()

    def _connected(
        self, first: sa.Executable | str, values: Values | None = None, *, is_last_try: bool = False
    ) -> tuple[sa.Connection, Sequence[Any]]:
        """Take a connection and run its first statement; once more if the server had dropped it."""
        connection = self._engine.connect()
        try:
            return connection, _rows(connection, first, values)
        except BaseException as error:
            connection.close()
            if is_last_try or not getattr(error, "connection_invalidated", False):
                raise
        return self._connected(first, values, is_last_try=True)

    def _begin_in_sqlite(self, patience: float) -> tuple[sa.Connection, bool]:
        """Take the file. An application's engine may have begun a transaction that does not."""
        connection, limit = self._engine.connect(), time.monotonic() + patience
        try:
            connection.begin()
            driver: Any = connection.connection.driver_connection
            if was_in_one := driver.in_transaction:
                _rows(connection, "ROLLBACK")
            while not _took_the_file(connection, limit):
                time.sleep(0.001)
        except BaseException:
            connection.close()
            raise
        return connection, was_in_one


def _took_the_file(connection: sa.Connection, limit: float) -> bool:
    """Wait for as long as the driver does, which an application's engine may have set lower."""
    try:
        _rows(connection, "BEGIN IMMEDIATE")
    except sa.exc.OperationalError as error:
        is_busy = getattr(error.orig, "sqlite_errorcode", None) == _SQLITE_BUSY
        if not is_busy or time.monotonic() >= limit:
            raise
        return False
    return True


def _roll_back(connection: sa.Connection) -> None:
    try:
        if not connection.invalidated:
            _rows(connection, "ROLLBACK")
    except Error:  # SQLite may have done so itself, or the server may be gone.
        if connection.dialect.name != "sqlite":
            connection.invalidate()


def _rows(
    connection: sa.Connection, statement: sa.Executable | str, values: Values | None = None
) -> Sequence[Any]:
    try:
        if isinstance(statement, str):
            result = connection.exec_driver_sql(statement)
        else:
            result = connection.execute(statement, values)
        return result.all() if result.returns_rows else ()
    except sa.exc.StatementError as error:
        # The values hold cards and users, and PostgreSQL quotes them in its further lines.
        error.params, error.args = None, (str(error.args[0]).partition("\n")[0],)
        raise error from None
