"""Stands in for people at a terminal."""

import io

WIPE = "\x1b[H\x1b[2J\x1b[3J"


class Keyboard(io.StringIO):
    def isatty(self):
        return True


def typed(*lines):
    return "".join(f"{line}\n" for line in lines)
