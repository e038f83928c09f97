"""Plays a stated round, for example-based tests."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import huescues as hc

from .moves import legal_clue

Place = hc.Square | str


def play_round(
    state: hc.State,
    *,
    target: Place | None = None,
    clues: str | Sequence[str] = (),
    guesses: Mapping[str, Place | Sequence[Place | None]] | None = None,
) -> hc.State:
    """Play one whole round and return the state after it. The round is then `history[-1]`.

    Args:
        state: A game at the start of a round.
        target: A square of the card, by default its first. To state any square, start the game
            with `deck=[["H15"]]` or the variant `free-pick`.
        clues: One or two. Those that the guesses need and that are not given are made up.
        guesses: Each guesser's square, or their first and second. Whoever has none times out.

    Raises:
        IllegalActionError: If the rules refuse a move.
        ValueError: If the arguments describe no round of this game.
    """
    if state.phase is not hc.Phase.CHOOSE:
        raise ValueError(f"play_round starts in the phase choose, not {state.phase}.")
    if not isinstance(guesses, Mapping | None):
        raise TypeError('Give the guesses by player, like {"Ben": "H15", "Cy": ["A1", "B2"]}.')
    texts = [clues] if isinstance(clues, str) else list(clues)
    places = {
        player: [squares] if isinstance(squares, Place) else list(squares)
        for player, squares in (guesses or {}).items()
    }
    if strangers := [player for player in places if player not in state.guessers]:
        raise ValueError(f"{strangers[0]} does not guess now; {', '.join(state.guessers)} do.")
    passes = max(1, len(texts), *map(len, places.values()))
    if passes > 2:
        raise ValueError("A round has at most two clues, and two guesses for each player.")

    number, giver = state.round, state.giver
    state = hc.apply(state, hc.Choose(giver, state.card[0] if target is None else target))
    for stage in range(passes):
        text = texts[stage] if stage < len(texts) else legal_clue(state, lambda _: 0)
        if text is None:
            raise ValueError("No clue could be made up that the variants allow; give the clues.")
        state = hc.apply(state, hc.GiveClue(giver, text))
        while state.phase in (hc.Phase.FIRST_GUESS, hc.Phase.SECOND_GUESS):
            player = state.awaiting[0]
            square = (*places.get(player, ()), None, None)[stage]
            action = hc.TimeOut(player) if square is None else hc.Guess(player, square)
            state = hc.apply(state, action)
    return hc.apply(state, hc.SkipClue(giver)) if len(state.history) < number else state
