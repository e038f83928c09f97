"""The parts of a `Store`, which need SQLAlchemy and are imported when the first one is opened.

Theory of operation. The log is the truth, so a room is a small row of its own fields, and a row for
each move of its game. Every write gives the room a random stamp, which its new moves carry too.

A worker keeps the rooms that it last used. If a room's stamp is the kept one, nothing has changed.
Otherwise, if the last kept move still has its stamp, the log has only grown, and just the later
moves are read. Anything else, such as an undo or a key that was used again, has written all of the
moves anew, and all are read.

A change takes its room's lock in this process, and then the database's: the row in PostgreSQL, and
the whole file in SQLite. It reads, applies its function, and writes, in that one transaction.
"""
