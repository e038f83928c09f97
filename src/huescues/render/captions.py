"""The words that go with a picture."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

import attrs

import huescues as hc
from huescues.narration import Narrator

_CROWD = 10  # With more players, only the best few and the viewer are listed.
_FEW = 3


@attrs.frozen
class Captions:
    """Words the pictures of one view.

    Attributes:
        view: The game.
        narrator: Gives the language and the names.
        marks: What stands on each player's markers.
        complete: Whether to list everyone, however many play.
    """

    view: hc.View
    narrator: Narrator
    marks: Mapping[str, str]
    complete: bool = False

    @property
    def brief(self) -> bool:
        """Whether some players are left out."""
        return len(self.view.players) > _CROWD and not self.complete

    def title(self, round: hc.Round | None) -> str:
        """Head the round under way, or a finished one."""
        view = self.view
        number = view.round if round is None else round.number
        if view.tied if round is None else round.tie_break:
            stage = hc.Message("Round {number}, a tie-break", number=number)
        elif round is None and view.rounds_left is not None:
            total = number + view.rounds_left
            stage = hc.Message("Round {number} of {total}", number=number, total=total)
        else:
            stage = hc.Message("Round {number}", number=number)
        if round is None:
            title = hc.Message("{round}, given by {player}", round=stage, player=view.giver)
        elif round.played_out:
            title = stage
        elif round.target_was_set:
            title = hc.Message("{round}: the target was {square}", round=stage, square=round.target)
        elif round.target is None:
            title = hc.Message("{round}: {player} chose no target", round=stage, player=round.giver)
        else:
            title = hc.Message(
                "{round}: {player} chose {square}",
                round=stage,
                player=round.giver,
                square=round.target,
            )
        return self.narrator.text(title)

    def under_way(self) -> list[str]:
        """Tell how the round stands."""
        view, narrator = self.view, self.narrator
        lines = [line for note in view.notes if (line := narrator.tell(note, view))]
        if view.target is not None:
            color = view.settings.board[view.target]
            target = hc.Message(
                "Target: {square} ({color}), {words}",
                square=view.target,
                color=color,
                words=narrator.color(color),
            )
            lines.append(narrator.text(target))
        questions = self._questions()
        told = " ".join([*lines, *questions])  # A role may be a note too, and a prompt has stakes.
        return [
            *lines,
            *(line for line in narrator.briefing(view) if line not in told),
            *self._clues(view),
            *self._markers(view.markers),
            self._scores(view.scores),
            *narrator.standings(view),
            *questions,
        ]

    def reveal(self, round: hc.Round, scores: Mapping[str, int]) -> list[str]:
        """Tell a finished round."""
        return [
            *self._clues(round),
            *self._markers(round.markers),
            *dict.fromkeys(mark.label for mark in self.narrator.marks(self.view, round)),
            *self.narrator.reveal(round, self.view).recap,
            *self._awards(round),
            self._scores(scores),
        ]

    def result(self) -> str:
        """Say who has won a finished game."""
        winners = self.view.winners
        if self.brief and len(winners) > _CROWD:
            return self.narrator.text(
                hc.Message(
                    "{count} player wins.", "{count} players win together.", count=len(winners)
                )
            )
        return self.narrator.event(hc.GameEnded(winners=winners), self.view) or ""

    def _questions(self) -> list[str]:
        """Give the viewer's question and offers, or whose answers are awaited."""
        if self.view.questions or self.view.phase is hc.Phase.ANSWER:
            view = self.view if self.view.questions else attrs.evolve(self.view, player=None)
            return [self.narrator.prompt(view)]
        return []

    def _clues(self, game: hc.View | hc.Round) -> Iterable[str]:
        said = [_quoted(clue.text) for clue in game.given]
        if any(clue.player != game.giver or clue.text is None for clue in game.given):
            by_author = [
                hc.Message("{player} {clue}", player=clue.player, clue=text)
                for place, (clue, text) in enumerate(zip(game.given, said, strict=True))
                if not self.brief or place < _CROWD or clue.player == self.view.player
            ]
            if count := len(said) - len(by_author):
                by_author.append(hc.Message("and {count} other", "and {count} others", count=count))
            yield self.narrator.text(hc.Message("Clues: {clues}", clues=tuple(by_author)))
        elif len(said) > 1:
            yield self.narrator.text(
                hc.Message("Clue: {clues}, then {last}", clues=tuple(said[:-1]), last=said[-1])
            )
        elif said:
            yield self.narrator.text(hc.Message("Clue: {clue}", clue=said[0]))

    def _markers(self, markers: Sequence[hc.Marker[hc.Square | None]]) -> Iterable[str]:
        squares: dict[str, list[str]] = {}
        for marker in markers:
            if not self.brief or marker.player == self.view.player:
                square = marker.square or self.narrator.text(hc.Message("(hidden)"))
                squares.setdefault(marker.player, []).append(str(square))
        placed = [
            hc.Message("{player} {squares}", player=player, squares=" ".join(names))
            for player, names in squares.items()
        ]
        if placed:
            yield self.narrator.text(hc.Message("Markers: {markers}", markers=tuple(placed)))

    def _awards(self, round: hc.Round) -> list[str]:
        earned: dict[str, int] = {}
        for award in round.awards:
            earned[award.player] = earned.get(award.player, 0) + award.points
        listed = self._listed(earned)
        awards = [award for player in listed for award in round.awards if award.player == player]
        lines = self.narrator.awards(attrs.evolve(round, awards=tuple(awards)), self.view)
        if count := len(earned) - len(listed):
            more = hc.Message(
                "{count} more player scored.", "{count} more players scored.", count=count
            )
            lines.append(self.narrator.text(more))
        return lines

    def _scores(self, scores: Mapping[str, int]) -> str:
        entries = []
        seated = {player: scores[player] for player in self.view.players if player in scores}
        for player in self._listed(seated):
            values = {"player": player, "mark": self.marks[player], "score": scores[player]}
            if shown_name(player, self.narrator).startswith(self.marks[player]):
                entries.append(hc.Message("{player} {score}", **values))
            else:
                entries.append(hc.Message("{player} [{mark}] {score}", **values))
        if count := len(seated) - len(entries):
            entries.append(hc.Message("and {count} other", "and {count} others", count=count))
        return self.narrator.text(hc.Message("Scores: {scores}", scores=tuple(entries)))

    def _listed(self, points: Mapping[str, int]) -> list[str]:
        """Choose whom to list: everyone in order, or of a crowd the best few and the viewer."""
        if not self.brief:
            return list(points)
        ranked = sorted(points, key=lambda player: -points[player])
        return [p for place, p in enumerate(ranked) if place < _FEW or p == self.view.player]


def _quoted(clue: str | None) -> str:
    if clue is None:
        return hc.Message("(hidden)")
    return hc.Message('"{clue}"', clue=clue) if clue else hc.Message("(said aloud)")


def shown_name(player: str, narrator: Narrator) -> str:
    """Give the name that a seat is shown by."""
    return narrator.text(hc.Message("{player}", player=player))
