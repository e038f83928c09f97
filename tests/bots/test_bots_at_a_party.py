"""Bots where any seat may be asked for a clue."""

from collections import Counter
from statistics import mean

from helpers import game, play, until

import huescues as hc
from huescues.bots import LexiconBot
from huescues.lab import games, points


def played(variant, players, count):
    starts = (hc.new_game(games.seats(players), seed=n, variants=[variant]) for n in range(count))
    return [games.play(start, str(n), 1, 200) for n, start in enumerate(starts)]


def test_at_most_a_third_of_five_bots_hints_cancel():
    for imprecision in (0, 1):
        start = hc.new_game(games.seats(5), seed=1, variants=["all-hint", "length:laps=6"])
        rounds = games.play(start, "1", imprecision, 200).history
        assert mean(Counter(r.clues)[text] > 1 for r in rounds for text in r.clues) <= 1 / 3


def test_the_impostor_is_caught_more_often_than_by_chance_and_not_always():
    events = [event for end in played("impostor", 5, 15) for event in end.events]
    notes = [event.note for event in events if isinstance(event, hc.Noted)]
    assert 1 / 4 < mean(note.value[1] for note in notes if note.key == "unmasked") < 0.9


def test_a_bot_that_has_not_seen_the_target_echoes_what_it_heard():
    state = play(until(game(4, "impostor"), "first_clue"), hc.GiveClue("Ana", "lemon"))
    bot = LexiconBot(seed=1)
    while hc.view(state, state.awaiting[0]).target:
        state = hc.apply(state, hc.TimeOut(state.awaiting[0]))
    bluff = next(iter(bot.choices(hc.view(state, state.awaiting[0])))).text

    def guess(clue):
        heard = play(until(game(3), "first_clue"), hc.GiveClue("Ana", clue))
        return next(iter(bot.choices(hc.view(heard, "Ben")))).square

    assert guess(bluff).distance(guess("lemon")) <= 4


def test_the_simulator_credits_each_clue_to_its_author():
    [end] = played("all-hint", 4, 1)
    counts = points.compare(end, end, end.players[0])
    assert counts["points_a_clue"][1] == 6
    assert counts["points_a_guess"][1] == 2
