import asyncio
import contextlib
import sys
import threading

import pytest
from helpers import NAMES, game, step, until, variant

import huescues as hc


class Recorder:
    def __init__(self, react=lambda event, view: None):
        self.events, self.views, self.react = [], [], react

    @hc.hookimpl
    def huescues_event(self, event, view):
        self.events.append(event)
        self.views.append(view)
        self.react(event, view)

    @hc.hookimpl
    def huescues_reset(self, view):
        self.events.append("reset")
        self.views.append(view)


def test_huescues_event_gets_each_event_redacted_with_the_view_after_the_move():
    table, seats = hc.Table(game()), {seat: Recorder() for seat in ("Ana", "Ben", None)}
    for seat, frontend in seats.items():
        assert table.attach(frontend, seat) == hc.view(game(), seat)
    state = table.submit(hc.Choose("Ana", "H15"))
    assert state is table.state
    for seat, frontend in seats.items():
        assert tuple(frontend.events) == hc.visible_events(state, seat, since=3)
        assert frontend.views == [hc.view(state, seat)] * 2


def test_huescues_reset_tells_of_an_undo():
    table, frontend = hc.Table(step(game())), Recorder()
    table.attach(frontend, "Ana")
    assert table.undo() == table.state == game()
    with pytest.raises(hc.IllegalActionError):
        table.undo()
    with pytest.raises(hc.IllegalActionError):
        table.submit(hc.SkipClue("Ben"))
    assert (frontend.events, frontend.views) == (["reset"], [hc.view(game(), "Ana")])


def test_a_bot_that_submits_from_its_hook_keeps_every_frontend_in_log_order():
    table = hc.Table(game(3, "race"))

    def time_out(event, view):
        if isinstance(event, hc.TurnStarted) and view.round < 1200:
            assert table.submit(hc.TimeOut(view.giver)).round == view.round + 1

    frontends = [Recorder(), Recorder(time_out), Recorder()]
    for frontend in frontends:
        table.attach(frontend)
    table.submit(hc.TimeOut("Ana"))
    assert table.state.round == 1200
    for frontend in frontends:
        assert tuple(frontend.events) == hc.visible_events(table.state, since=3)


def test_a_frontends_exception_is_logged_and_stops_nothing(caplog):
    table, faulty, sound = hc.Table(game()), Recorder(lambda *_: 1 / 0), Recorder()
    table.attach(faulty)
    table.attach(sound)
    assert table.submit(hc.Choose("Ana", "H15")).phase == "first_clue"
    assert len(faulty.events) == len(sound.events) == 2
    assert "The frontend Recorder failed in huescues_event" in caplog.text
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize(
    "error", [asyncio.CancelledError(), BaseExceptionGroup("tasks", [asyncio.CancelledError()])]
)
def test_a_frontend_whose_future_was_cancelled_keeps_no_other_from_an_event(caplog, error):
    def cancelled(event, view):
        raise error

    table, sound = hc.Table(game()), Recorder()
    table.attach(Recorder(cancelled))
    table.attach(sound)
    state = table.submit(hc.Choose("Ana", "H15"))
    assert tuple(sound.events) == hc.visible_events(state, since=3)
    assert "CancelledError" in caplog.text


def test_every_method_that_a_frontend_has_for_a_hook_is_called_even_if_one_fails():
    heard = []

    class Several:
        @hc.hookimpl(specname="huescues_reset", trylast=True)
        def a(self):
            heard.append("last")

        @hc.hookimpl(specname="huescues_reset")
        def b(self):
            heard.append("faulty")
            raise KeyError

        @hc.hookimpl(specname="huescues_reset", tryfirst=True)
        def c(self):
            heard.append("first")

        @hc.hookimpl(specname="huescues_event")
        def draw(self, event):
            heard.append("draw")

        @hc.hookimpl(specname="huescues_event")
        def speak(self, event):
            heard.append("speak")

    table = hc.Table(game())
    table.attach(Several())
    table.submit(hc.Choose("Ana", "H15"))
    table.undo()
    assert heard == ["draw", "speak", "draw", "speak", "first", "faulty", "last"]


def test_a_frontend_may_hold_its_own_hooks_and_its_properties_are_not_run():
    class Holder:
        def __init__(self, heard):
            self.huescues_event = hc.hookimpl(lambda event: heard.append(event))

        @property
        def connection(self):
            raise RuntimeError("not connected yet")

    table, one, two = hc.Table(game()), [], []
    table.attach(Holder(one))
    table.attach(Holder(two))
    state = table.submit(hc.Choose("Ana", "H15"))
    assert tuple(one) == tuple(two) == hc.visible_events(state, since=3)


def test_after_an_interrupt_the_next_move_delivers_what_was_left():
    def interrupt(event, view):
        if isinstance(event, hc.TargetChosen):
            raise KeyboardInterrupt

    table, frontend = hc.Table(game()), Recorder(interrupt)
    table.attach(frontend)
    with pytest.raises(KeyboardInterrupt):
        table.submit(hc.Choose("Ana", "H15"))
    table.submit(hc.GiveClue("Ana", "plum"))
    assert tuple(frontend.events) == hc.visible_events(table.state, since=3)


def test_a_detached_frontend_hears_no_more_even_of_the_move_under_way():
    table = hc.Table(game())
    frontend = Recorder(lambda *_: table.detach(frontend))
    table.attach(frontend)
    table.attach(frontend, "Ben")
    table.submit(hc.Choose("Ana", "H15"))
    table.detach(frontend)
    assert len(frontend.events) == 1


def test_one_frontend_may_serve_several_seats_but_each_once():
    table, frontend = hc.Table(step(game())), Recorder()
    for seat in ("Ana", "Ben", "Ana"):
        table.attach(frontend, seat)
    table.undo()
    assert [view.player for view in frontend.views] == ["Ana", "Ben"]


@pytest.fixture
def eager_threads():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(usual)


def race(table, attempts):
    """Let each thread try its actions until one is accepted, and return the accepted ones."""
    gate, accepted = threading.Barrier(len(attempts)), []

    def run(actions):
        gate.wait()
        for action in actions:
            with contextlib.suppress(hc.IllegalActionError):
                table.submit(action)
                return accepted.append(action)

    threads = [threading.Thread(target=run, args=[actions]) for actions in attempts]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    return accepted


@pytest.mark.usefixtures("eager_threads")
@pytest.mark.parametrize("tries", [1, 9])
def test_of_threads_that_guess_one_square_exactly_one_commits_and_no_move_is_lost(tries):
    start = until(game(10, "simultaneous"), "first_guess")
    attempts = [[hc.Guess(p, hc.Square(0, column)) for column in range(tries)] for p in NAMES[1:]]
    for _ in range(60):
        table, frontend = hc.Table(start), Recorder()
        table.attach(frontend)
        accepted = race(table, attempts)
        assert len(accepted) == tries
        assert {hc.Marker(a.player, a.square) for a in accepted} == set(table.state.markers)
        assert tuple(frontend.events) == table.state.events[len(start.events) :]


def test_a_hook_may_wait_for_another_thread_that_submits():
    def delegate(event, view):
        if isinstance(event, hc.TargetChosen):
            assert race(table, [[hc.GiveClue("Ana", "plum")]])

    table, frontend = hc.Table(game()), Recorder(delegate)
    table.attach(frontend)
    table.submit(hc.Choose("Ana", "H15"))
    assert tuple(frontend.events) == hc.visible_events(table.state, since=3)
    assert table.state.clues == ("plum",)


FRONTENDS = """
class Echo:
    name = "echo"

    @hc.hookimpl
    def huescues_event(self, event):
        print("echo", type(event).__name__)

class Needy(Echo):
    name = "needy"

    def __init__(self, port): ...

@hc.hookimpl
def huescues_frontends():
    return [Echo, Needy]
"""


def test_huescues_frontends_offers_classes_to_attach_by_name(install, capsys):
    install("displays", FRONTENDS)
    table = hc.Table(game())
    table.attach("echo")
    table.submit(hc.Choose("Ana", "H15"))
    table.undo()
    table.detach("echo")
    table.submit(hc.Choose("Ana", "H15"))
    assert capsys.readouterr().out == "echo TargetChosen\necho TurnStarted\n"
    with pytest.raises(hc.PluginError, match="needy: __init__ raised TypeError"):
        table.attach("needy")
    with pytest.raises(hc.SetupError, match="no frontend 'eco'; did you mean 'echo'"):
        table.attach("eco")


def test_the_terminal_is_a_registered_frontend(capsys):
    table = hc.Table(step(game()))
    table.attach("terminal")
    table.submit(hc.GiveClue("Ana", "plum"))
    assert capsys.readouterr().out == 'Ana said "plum".\n'


class Unmarked:
    def huescues_event(self, event): ...


@pytest.mark.parametrize(
    ("frontend", "complaint"),
    [
        (Unmarked(), "lacks the decorator"),
        (object(), "needs huescues_event or huescues_reset"),
        (Recorder, "Attach an instance of Recorder"),
    ],
)
def test_a_faulty_frontend_is_refused(frontend, complaint):
    with pytest.raises(hc.PluginError, match=complaint):
        hc.Table(game()).attach(frontend)


def test_a_table_needs_a_state_and_a_seat_needs_a_player():
    with pytest.raises(TypeError, match="not list"):
        hc.Table(["Ana"])
    table = hc.Table(game())
    with pytest.raises(hc.IllegalActionError, match="'Zed' is not in this game"):
        table.attach(Recorder(), "Zed")
    assert table.submit(hc.Choose("Ana", "H15")).turn == 2


@pytest.mark.parametrize(
    "use",
    [
        lambda table: table.submit(hc.Leave("Di")),
        lambda table: table.undo(),
        lambda table: table.detach("terminal"),
    ],
)
def test_a_variant_that_uses_its_own_table_gets_an_error(use):
    table = hc.Table(game(4, variant(after_step=lambda: use(table) and None)))
    with pytest.raises(hc.PluginError, match=r"rule: huescues_after_step.*cannot use the table"):
        table.submit(hc.Choose("Ana", "H15"))
    assert table.submit(hc.Leave("Di")).left == ("Di",)
