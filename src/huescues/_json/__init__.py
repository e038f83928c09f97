"""Everything that is read from JSON or written to it."""
