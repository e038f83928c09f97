"""Faulty variants and frontends, each with the words in which the kit must report it."""

import itertools
import random
import re
import warnings
from collections.abc import Callable

import attrs
from hypothesis.stateful import invariant, run_state_machine_as_test

import huescues as hc
from huescues import steps
from huescues.testing import GameMachine, check_variant


@attrs.frozen
class Planted:
    """A fault. `test(settings)` runs the kit on it, and `expected` matches the report."""

    name: str
    kind: str
    expected: str
    test: Callable

    def report(self, settings=None):
        """Give what the kit raised or warned of, with the game that it printed, or `None`."""
        with warnings.catch_warnings(record=True) as warned:
            warnings.simplefilter("always")
            try:
                self.test(settings)
            except Exception as error:
                return "\n".join(map(_described, getattr(error, "exceptions", [error])))
        return "\n".join(f"warning: {warning.message}" for warning in warned) or None

    def is_named_in(self, report):
        return bool(report and re.search(self.expected, report, re.DOTALL))


def _described(error):
    return "\n".join([f"{type(error).__name__}: {error}", *getattr(error, "__notes__", ())])


PLANTED = {}


def variant(expected, **options):
    def plant(cls):
        cls.name = re.sub("(?<=.)([A-Z])", r"-\1", cls.__name__).lower()
        cls = attrs.frozen(cls, eq=options.pop("eq", True))
        PLANTED[cls.name] = Planted(
            cls.name, "variant", expected, lambda _: check_variant(cls(), **options)
        )
        return cls

    return plant


# Variants that are not steady.


@variant("not deterministic.*two outcomes")
class Dice:
    @hc.hookimpl
    def huescues_score_round(self, round):
        return [hc.Award(round.giver, random.SystemRandom().getrandbits(40), "luck")]


CALLS = itertools.count()


@variant("not deterministic.*two verdicts")
class Moody:
    @hc.hookimpl
    def huescues_check_clue(self):
        return [hc.Violation("mood", "No.")] * (next(CALLS) % 2)


@variant("keeps state between calls: a hook changed it")
class Hoarder:
    seen = []  # noqa: RUF012

    @hc.hookimpl
    def huescues_game_over(self, state):
        self.seen.append(state.round)


HEARD = set()


@variant("keeps state between calls: it refused a clue that it had allowed")
class Grudge:
    @hc.hookimpl
    def huescues_check_clue(self, clue):
        return [hc.Violation("heard", "No.")] if clue.text in HEARD else None

    @hc.hookimpl
    def huescues_game_over(self, state):
        HEARD.update(state.history[-1].clues)


@variant("does not survive pickling: its copy is not equal", eq=False)
class Unequal:
    pass


# Variants that raise, or return nonsense.


@variant(r"huescues_game_over raised.*hc.TimeOut\('Ana'\)")
class NeedsATarget:
    @hc.hookimpl
    def huescues_game_over(self, state):
        return state.history[-1].target.row > 99


@variant(r"raised IndexError.*GiveClue\('Ana', ''\)")
class NeedsAWord:
    @hc.hookimpl
    def huescues_check_clue(self, clue):
        return [hc.Violation("initial", "No.")] if clue.words[0][0] == "q" else None


@variant("'Zed' is not among the candidates")
class StrangerWins:
    @hc.hookimpl
    def huescues_winners(self):
        return ["Zed"]


@variant("1 is not a list of Note.*as the game is set up")
class FailsOnSomeCards:
    @hc.hookimpl
    def huescues_start_round(self, state):
        usual = state.round > 1 or state.card == hc.new_game(state.players, seed=0).card
        return None if usual else 1


@variant("huescues_start_round raised ZeroDivisionError")
class CrashInTieBreaks:
    @hc.hookimpl
    def huescues_start_round(self, state):
        return [hc.Note("share", 6 // (not state.tied))]


@variant("huescues_score_round raised ValueError")
class ForgetsTheNeutralGiver:
    @hc.hookimpl(wrapper=True)
    def huescues_score_round(self, round, state):
        if round.tie_break:
            state.tied.index(round.giver)
        return (yield)


@variant(r"raised KeyError: 'Late 1'.*hc.Join\('Late 1'\)", alongside=["drop-in"])
class ForgetsJoiners:
    @hc.hookimpl
    def huescues_game_over(self, state):
        seats = dict.fromkeys(state.history[0].present, False)
        return any(seats[player] for player in state.guessers)


@variant(r"raised KeyError.*hc.Answer\('\w+', 'bet', \d\).*hc.Leave")
class PaysLeaversBets:
    @hc.hookimpl
    def huescues_after_step(self, step, state):
        if isinstance(step, steps.ChooseTarget):
            return [steps.Ask("bet", state.guessers, text="Bet?", options=(0, 1))]
        if isinstance(step, steps.Ask) and (bets := state.answers["bet"]):
            return [hc.Note("bettors", tuple(p for p in bets if bets[p]))]
        if isinstance(step, steps.PlaceMarkers):
            bettors = [player for note in state.notes for player in note.value]
            return [hc.Award(p, state.answers["bet"][p], "bet") for p in bettors]


@variant(r"Redraw cannot come after ChooseTarget.*hc.Answer\('Ana', 'swap', True\)")
class SwapsTooLate:
    @hc.hookimpl
    def huescues_after_step(self, step, state):
        if isinstance(step, steps.ChooseTarget):
            return [steps.Offer("swap", state.giver, text="Swap the card")]
        if isinstance(step, steps.Offer):
            return [steps.Redraw()]


@variant("names the giver")
class UnanimousVote:
    @hc.hookimpl
    def huescues_after_step(self, step, state):
        if isinstance(step, steps.SayClue) and len(state.present) >= 7:
            return [steps.Ask("vote", state.present, text="How many?", options=range(5))]
        if isinstance(step, steps.Ask) and {*state.answers["vote"].values()} == {4}:
            return [steps.PlaceMarkers(state.present)]


@variant("huescues_check_clue raised IndexError", alongside=["passes"])
class TwoCluesAtMost:
    @hc.hookimpl
    def huescues_check_clue(self, clue, state):
        too_long = len(clue.words) > state.settings.max_words[len(state.clues)]
        return [hc.Violation("long", "No.")] * too_long


# Variants under which no game ends, or nothing is tested.


@variant("does not end.*state = hc.apply")
class Endless:
    @hc.hookimpl
    def huescues_settings(self):
        return {"laps": None}


@variant(r"stuck in tie-breaks.*max_tie_breaks")
class TiesForEver:
    @hc.hookimpl(tryfirst=True)
    def huescues_score_round(self):
        return []


@variant(r"not tested. The clue filter of refuses-all refused all of the kit's clues.*\(no: No.\)")
class RefusesAll:
    @hc.hookimpl
    def huescues_check_clue(self):
        return [hc.Violation("no", "No.")]


@variant("cannot go on. The clue filter of mute-in-tie-breaks refused all")
class MuteInTieBreaks:
    @hc.hookimpl
    def huescues_check_clue(self, state):
        return [hc.Violation("no", "No.")] if state.tied else None


@variant(
    "huescues_score_round was never reached: no round was scored. The clue filter of refuses-all",
    alongside=[RefusesAll()],
)
class DividesByZero:
    @hc.hookimpl
    def huescues_score_round(self):
        return 1 / 0


@variant("huescues_winners was never reached: another rule always answered first")
class AskedTooLate:
    @hc.hookimpl(trylast=True)
    def huescues_winners(self):
        return 1 / 0


# Variants that deserve a warning.


@variant("warning.*what Ben sees depends on the card.*hc.new_game")
class ShowsTheCard:
    @hc.hookimpl
    def huescues_start_round(self, state):
        return [hc.Note("card", tuple(map(str, state.card)))]


@variant(r"warning.*depends on the target.*hc.Choose")
class PlansByTheTarget:
    @hc.hookimpl
    def huescues_after_step(self, step, state):
        if isinstance(step, steps.PlaceMarkers) and state.target.row < 4:
            return [steps.Offer("peek", state.guessers, text="Peek")]


@variant(r"warning.*depends on a secret answer.*hc.Answer", alongside=["wager"])
class ChargesTheStakeAtOnce:
    @hc.hookimpl
    def huescues_after_step(self, step, state):
        if isinstance(step, steps.Ask):
            return [hc.Award(p, -stake, "fee") for p, stake in state.answers["wager"].items()]


@variant("warning.*'colour-name' is waived, but nothing reports it. Did you mean 'color-name'")
class WaivesATypo:
    @hc.hookimpl
    def huescues_settings(self):
        return {"waived": ("colour-name",)}


@variant(r"warning.*A note holds \d+, which JavaScript cannot hold")
class NotesSixtyFourBits:
    @hc.hookimpl
    def huescues_start_round(self, random):
        return [hc.Note("token", ("id", random.getrandbits(64)))]


# Frontends.


class Mirror:
    """A sound frontend, which rebuilds one seat's view from the events."""

    def __init__(self, table):
        self.huescues_reset(table.attach(self, table.state.players[1]))

    @hc.hookimpl
    def huescues_reset(self, view):
        self.scores, self.clues = dict(view.scores), list(view.clues)
        self.markers = [marker.player for marker in view.markers]
        self.present, self.rounds = set(view.present), len(view.history)

    @hc.hookimpl
    def huescues_event(self, event, view):
        getattr(self, type(event).__name__, lambda *_: None)(event, view)

    def ClueGiven(self, event, view):
        self.clues.append(event.text)

    def ClueStruck(self, event, view):
        self.clues.pop()
        self.markers = [marker.player for marker in view.markers]

    def Guessed(self, event, view):
        self.markers.append(event.player)

    def MarkerLifted(self, event, view):
        self.markers.remove(event.player)

    def PlayerLeft(self, event, view):
        self.present.remove(event.player)
        self.markers = [player for player in self.markers if player != event.player]

    def PlayerJoined(self, event, view):
        self.present.add(event.player)
        self.scores.setdefault(event.player, 0)

    def Awarded(self, event, view):
        self.scores[event.award.player] += event.award.points

    def RoundEnded(self, event, view):
        self.scores, self.clues, self.markers = dict(view.scores), [], []
        self.rounds += 1


def machine_for(frontend, *rules):
    class Machine(GameMachine):
        variants = rules

        def on_start(self):
            self.shown = frontend(self.table)

        @invariant()
        def it_shows_the_game(self):
            shown, state = self.shown, self.state
            assert sorted(shown.markers) == sorted(m.player for m in state.markers), "markers"
            assert shown.clues == list(state.clues), "clues"
            assert shown.scores == state.scores, "scores"
            assert shown.present == set(state.present), "players"
            assert shown.rounds == len(state.history), "rounds"

    return Machine


def frontend(expected, *rules):
    def plant(cls):
        name = re.sub("(?<=.)([A-Z])", r"-\1", cls.__name__).lower()

        def test(settings):
            run_state_machine_as_test(machine_for(cls, *rules), settings=settings)

        PLANTED[name] = Planted(name, "frontend", expected, test)
        return cls

    return plant


@frontend("ZeroDivisionError.*The frontend DividesInEvents failed in huescues_event")
class DividesInEvents(Mirror):
    def ClueGiven(self, event, view):
        return 1 / 0


@frontend(r"markers.*hc.Guess.*hc.Leave")
class KeepsLeaversMarkers(Mirror):
    def PlayerLeft(self, event, view):
        self.present.remove(event.player)


@frontend(r"rounds.*table.undo\(\)")
class IgnoresUndoneRounds(Mirror):
    @hc.hookimpl
    def huescues_reset(self, view):
        rounds = getattr(self, "rounds", 0)
        super().huescues_reset(view)
        self.rounds = rounds


@frontend("ZeroDivisionError")
class DrawsNoTieBreak(Mirror):
    def RoundStarted(self, event, view):
        return 1 / (not event.tied)


@frontend("IndexError", "coop:goal=500")
class NeedsAWinner(Mirror):
    def GameEnded(self, event, view):
        return event.winners[0]


@frontend("AttributeError", "blind")
class NeedsEverySquare(Mirror):
    def Guessed(self, event, view):
        super().Guessed(event, view)
        return event.square.row


@frontend(r"(clues|markers).*hc.Answer\('\w+', 'strike', True\)", "challenge")
class KeepsStruckClues(Mirror):
    def ClueStruck(self, event, view):
        pass


@frontend("markers", "move")
class KeepsLiftedMarkers(Mirror):
    def MarkerLifted(self, event, view):
        pass


@frontend(r"scores.*hc.Leave.*hc.Join", "drop-in")
class ResetsReturners(Mirror):
    def PlayerJoined(self, event, view):
        self.present.add(event.player)
        self.scores[event.player] = 0
