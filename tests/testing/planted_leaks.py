"""One variant for each way to give a secret away. Each leaks by the key `oops` alone."""

import attrs

import huescues as hc
from huescues import steps


@attrs.frozen
class CopiesAHiddenClue:
    name = "copies-a-hidden-clue"

    @hc.hookimpl(wrapper=True)
    def huescues_plan_round(self, state):
        choose, _, *rest = yield
        return [choose, steps.SayClue(visible_to=state.guessers[0]), *rest]

    @hc.hookimpl
    def huescues_after_step(self, step, state):
        if isinstance(step, steps.SayClue) and step.visible_to:
            return [hc.Note("oops", state.clues[0])]


@attrs.frozen
class CopiesABlindMarker:
    name = "copies-a-blind-marker"

    @hc.hookimpl
    def huescues_settings(self):
        return {"blind": True, "shared_squares": True, "simultaneous": True}

    @hc.hookimpl(wrapper=True)
    def huescues_plan_round(self):
        choose, clue, guesses, *rest = yield
        return [choose, clue, attrs.evolve(guesses, show=False), *rest]

    @hc.hookimpl
    def huescues_after_step(self, step, state):
        if isinstance(step, steps.PlaceMarkers) and not step.show and state.markers:
            return [hc.Note("oops", state.markers[0].square)]


@attrs.frozen
class CopiesASecretNote:
    """With a public draw beside the secret one, which must not be blamed."""

    name = "copies-a-secret-note"

    @hc.hookimpl
    def huescues_start_round(self, state, random):
        password = hc.Note("password", random.randrange(1000), state.giver)
        return [password, hc.Note("weather", random.randrange(1000))]

    @hc.hookimpl
    def huescues_after_step(self, step, state):
        if isinstance(step, steps.ChooseTarget):
            return [hc.Note("oops", f"It is {state.note('password')}")]


@attrs.frozen
class CopiesANoteThatIsNotDrawn:
    name = "copies-a-note-that-is-not-drawn"

    @hc.hookimpl
    def huescues_start_round(self, state):
        friend = state.guessers[-1]
        return [hc.Note("friend", friend, state.giver), hc.Note("oops", friend)]


@attrs.frozen
class AsksTheSpy:
    name = "asks-the-spy"

    @hc.hookimpl
    def huescues_start_round(self, state, random):
        return [hc.Note("spy", True, random.choice(state.guessers))]

    @hc.hookimpl(wrapper=True)
    def huescues_plan_round(self, state):
        choose, *rest = yield
        [spy] = (note.visible_to for note in state.notes if note.key == "spy")
        return [choose, steps.Ask("oops", spy, text="Sabotage?", options=(False, True)), *rest]


@attrs.frozen
class MakesTheSpyAnOffer:
    """It picks the spy by a shuffle, and gives them away in the same hook."""

    name = "makes-the-spy-an-offer"

    @hc.hookimpl
    def huescues_after_step(self, step, state, random):
        if isinstance(step, steps.ChooseTarget):
            random.shuffle(guessers := list(state.guessers))
            return [
                hc.Note("spy", True, guessers[0]),
                steps.Offer("oops", guessers[0], text="Peek"),
            ]


@attrs.frozen
class TellsASetTarget:
    name = "tells-a-set-target"

    @hc.hookimpl(wrapper=True)
    def huescues_plan_round(self, state, random):
        _, *rest = yield
        target = random.choice(list(state.settings.board))
        shown = [steps.SetTarget(target), steps.ShowTarget(state.giver)]
        return [*shown, hc.Note("oops", target.row), *rest]


LEAKS = [
    CopiesAHiddenClue(),
    CopiesABlindMarker(),
    CopiesASecretNote(),
    CopiesANoteThatIsNotDrawn(),
    AsksTheSpy(),
    MakesTheSpyAnOffer(),
    TellsASetTarget(),
]
