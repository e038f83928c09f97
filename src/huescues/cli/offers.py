"""Lists the offers that are open to the people at the keyboard, as commands, and reads those."""

from __future__ import annotations

from collections.abc import Sequence

import huescues as hc
from huescues.narration import Narrator

from .prompts import COMMANDS


class Offers:
    """The offers of one moment.

    Args:
        state: The game.
        people: The seats that are played at the keyboard.
    """

    def __init__(self, state: hc.State, people: Sequence[str]) -> None:
        self._state, self._people = state, people
        self._offers: dict[str, dict[str, hc.steps.Offer]] = {}  # By name, and then by player.
        for player in people:
            for question in hc.view(state, player).questions:
                if isinstance(question, hc.steps.Offer):
                    self._offers.setdefault(question.name, {})[player] = question

    @property
    def opened(self) -> int | None:
        """The place in the log of the latest offer, or `None` if none is open."""
        if not self._offers:
            return None
        events = self._state.events
        return next(i for i in reversed(range(len(events))) if isinstance(events[i], hc.Offered))

    def lines(self, narrator: Narrator, *, reader: str | None, shared: bool) -> list[str]:
        """List the offers. On a shared screen, a text that is not for everyone stays hidden.

        Args:
            narrator: Gives the language.
            reader: The one player who is looking at the screen, if the others look away.
            shared: Whether several people can see the screen.
        """
        lines: list[str] = []
        guessing = [player for player in self._people if player != self._state.giver]
        for name, holders in self._offers.items():
            first, *others = dict.fromkeys(self._worded(name, p, narrator) for p in holders)
            if reader and reader in holders:
                label = self._worded(name, reader, narrator)
            elif not others and (not shared or (guessing and holders.keys() >= set(guessing))):
                label = first
            else:
                label = hc.Message("(hidden)")
            values = {"command": _command(name), "label": label, "players": tuple(holders)}
            lines.append(hc.Message("{command} [{players}]: {label}", **values))
        return lines

    def _worded(self, name: str, player: str, narrator: Narrator) -> str:
        """Give an offer's text, and what is at stake."""
        offer = self._offers[name][player]
        text, stake = narrator.text(offer.text), narrator.tell(offer, hc.view(self._state, player))
        return f"{text}. {stake}" if stake else text

    def taken_by(self, line: str, prompted: str | None) -> hc.Action | None:
        """Read `/offer` or `/offer NAME`, or give `None` if the line names no open offer.

        Raises:
            IllegalActionError: If it is not clear who takes it.
        """
        for name in sorted(self._offers, key=len, reverse=True):
            command, holders = _command(name), list(self._offers[name])
            if not f"{line} ".lower().startswith(f"{command} ".lower()):
                continue
            if typed := line[len(command) :].strip():
                alike = [player for player in holders if player.casefold() == typed.casefold()]
                takers = [typed] if typed in holders else alike
            else:
                takers = [prompted] if prompted in holders else holders
            if len(takers) == 1:
                return hc.action_from_text(hc.view(self._state, takers[0]), f"/{name}")
            raise hc.IllegalActionError(
                hc.Message(
                    "That is open to {players}; add a name, as in {command} {player}",
                    players=tuple(holders),
                    command=command,
                    player=holders[0],
                )
            )
        return None


def _command(name: str) -> str:
    return f"//{name}" if name.lower().partition(" ")[0] in COMMANDS else f"/{name}"
