"""The printed points (R16, R17)."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import attrs

from .._model.board import Square
from .._model.state import State
from .._model.values import Award, Round, VariantSpec
from .._model.view import View
from .._words.message import Message

REASON_BY_DISTANCE = ("exact", "frame", "edge")


@attrs.frozen(kw_only=True)
class Points:
    """What markers are worth. `Points()` has the printed values.

    Attributes:
        exact: For a marker on the target.
        frame: For one elsewhere in the frame, a king's move away.
        edge: For one that touches the frame, two moves away.
        giver: For the giver, for each marker in the frame. `None` is 2 with up to three players,
            and 1 with more.
        giver_edge: For the giver, for each marker that touches the frame.
    """

    exact: int = 3
    frame: int = 2
    edge: int = 1
    giver: int | None = None
    giver_edge: int = 0

    @staticmethod
    def of(game: State | View | tuple[Any, ...]) -> Points:
        """Return the values of a game's variant `scoring`, or else the printed ones.

        The game's `variants` will do for the game.
        """
        variants = game if isinstance(game, tuple) else game.variants
        scoring = next((variant for variant in variants if variant.name == "scoring"), None)
        given: Mapping[str, Any] = {}
        if scoring is not None:
            given = scoring.options if isinstance(scoring, VariantSpec) else attrs.asdict(scoring)
        # A caller's own variant may have this name, and other options.
        known = attrs.fields_dict(Points)
        return Points(**{key: n for key, n in given.items() if key in known and type(n) is int})

    def worth(self, distance: int, players: int) -> tuple[int, int]:
        """Give what a marker at this distance earns its owner, and what it earns the giver."""
        if distance > 2:
            return 0, 0
        if distance == 2:
            return self.edge, self.giver_edge
        giver = self.giver
        if giver is None:
            giver = 2 if players <= 3 else 1
        return (self.frame if distance else self.exact), giver

    def explain(self, topic: str, players: int) -> list[str] | None:
        """Word these values for `huescues_explain`, if the topic is `markers` or `giver`."""
        if topic == "markers":
            return [
                Message("A marker on the target earns {points}.", points=_points(self.exact)),
                Message(
                    "A marker on one of the eight squares around the target earns {points}. "
                    "These nine squares are called the frame.",
                    points=_points(self.frame),
                ),
                Message(
                    "A marker that touches the frame from outside earns {points}.",
                    points=_points(self.edge),
                ),
            ]
        return list(self._explain_the_giver(players)) if topic == "giver" else None

    def _explain_the_giver(self, players: int) -> Iterator[str]:
        share = _points(self.worth(0, players)[1])
        yield Message("The giver earns {points} for each marker in the frame.", points=share)
        if self.giver is None and players <= 3:
            yield Message("That is halved in a round of more than three players.")
        elif self.giver is None:
            yield Message("That is doubled in a round of three players or fewer.")
        if self.giver_edge:
            yield Message(
                "The giver also earns {points} for each marker that touches the frame.",
                points=_points(self.giver_edge),
            )

    def awards(
        self, round: Round, *, distance: Callable[[Square, Square], int] | None = None
    ) -> list[Award]:
        """Score each marker of a round (R16), and then the giver (R17).

        Args:
            round: A round that has a target.
            distance: Measures from a marker's square to the target, in whole numbers from 0. By
                default it counts king's moves.
        """
        assert round.target is not None
        measure, players = distance or Square.distance, len(round.present)
        awards, for_giver = [], 0
        for marker in round.markers:
            moves = measure(marker.square, round.target)
            points, share = self.worth(moves, players)
            for_giver += 0 if marker.player == round.giver else share
            if points:
                awards.append(Award(marker.player, points, REASON_BY_DISTANCE[moves]))
        if for_giver:
            awards.append(Award(round.giver, for_giver, "giver"))
        return awards


def _points(count: int) -> Message:
    return Message("{count} point", "{count} points", count=count)
