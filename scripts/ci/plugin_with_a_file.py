"""A plugin for check_packaging.sh to install, which reads a file that lies beside it."""

from pathlib import Path

import attrs

import huescues as hc


@attrs.frozen
class Listed:
    """The words of a file are no clues."""

    name = __name__

    @hc.hookimpl
    def huescues_check_clue(self, clue):
        """Refuse them."""
        words = Path(__file__).with_name("words.txt").read_text("utf-8").split()
        return [hc.Violation("listed", "That word is listed.")] if clue.text in words else []


@hc.hookimpl
def huescues_variants():
    """Offer the variant."""
    return [Listed]
