import json
import pickle
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import partial

import attrs
import pytest

import huescues as hc
from huescues.bots import LexiconBot
from huescues.lab import AgentError, simulate

# Three batches, the last of them short. Teams of three have averages that no float holds.
RUN = {"games": 43, "players": 6, "seed": 5, "variants": ["teams", "length:laps=1"]}


@attrs.frozen
class NoLetter:
    name = "no-letter"
    letter: str = "e"

    @hc.hookimpl
    def huescues_check_clue(self, clue):
        return [hc.Violation("no-letter", "No.")] if self.letter in clue.text else None


@attrs.frozen
class Faulty:
    name = "faulty"

    @hc.hookimpl
    def huescues_score_round(self):
        raise RuntimeError("oops")


class OnDemand(Executor):
    """Runs a task when its result is asked for, and counts the tasks that wait."""

    def __init__(self):
        self.futures, self.most_waiting = [], 0

    def submit(self, task, /, *args):
        class Lazy(Future):
            def result(self, timeout=None):
                self.set_running_or_notify_cancel()
                self.set_result(None)
                return task(*args)

        self.futures.append(Lazy())
        self.most_waiting = max(self.most_waiting, sum(not f.done() for f in self.futures))
        return self.futures[-1]


@pytest.fixture(scope="module")
def alone():
    return simulate(**RUN)


@pytest.mark.slow
def test_threads_give_the_same_report(alone):
    with ThreadPoolExecutor(3) as threads:
        assert simulate(**RUN, executor=threads) == alone


@pytest.fixture(scope="module")
def dask():
    distributed = pytest.importorskip("distributed")
    cluster = distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        # The scheduler serves HTTP even without a dashboard; keep it off the usual port.
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    )
    with cluster, distributed.Client(cluster) as client:
        yield client


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_report(alone, dask):
    assert simulate(**RUN, executor=dask.get_executor()) == alone


@pytest.mark.slow
def test_a_dask_cluster_plays_anew_when_an_agents_file_has_changed(dask, tmp_path, monkeypatch):
    file, futures, submit = tmp_path / "imprecision.txt", [], dask.submit

    # Dask recalls an outcome while its future lives, so keep each from the garbage collector.
    def submit_and_keep(*args, **kwargs):
        futures.append(submit(*args, **kwargs))
        return futures[-1]

    def agent(seed):
        return LexiconBot(seed, imprecision=float(file.read_text()))

    monkeypatch.setattr(dask, "submit", submit_and_keep)
    run = partial(simulate, games=1, bots={1: agent})
    with pytest.raises(AgentError, match="FileNotFoundError"):
        run(executor=dask.get_executor())
    for imprecision in ("0", "5"):
        file.write_text(imprecision)
        assert run(executor=dask.get_executor()) == run()


@pytest.mark.slow
def test_on_game_gets_every_game_in_order_from_other_processes_too(dask):
    here, there, run = [], [], {"games": 21, "players": 3, "seed": 5, "variants": ["length:laps=1"]}
    report = simulate(**run, on_game=here.append)
    simulate(
        **run, on_game=lambda state: there.append(hc.dumps(state)), executor=dask.get_executor()
    )
    assert there == list(map(hc.dumps, here))
    assert [json.loads(record)["seed"] for record in there] == [f"5/{n // 2}" for n in range(42)]
    assert [bool(state.variants) for state in here] == [False, True] * 21
    assert {state.phase for state in here} == {"over"}
    assert sum(len(state.history) for state in here[1::2]) / 21 == report.variant.rounds.value


def test_on_game_gets_capped_games_but_not_those_of_an_agents_stand_in():
    states = []
    simulate(games=2, max_rounds=1, bots={1: LexiconBot}, on_game=states.append)
    assert [state.round for state in states] == [2, 2]


def test_an_exception_in_on_game_stops_the_run_and_cancels_the_rest():
    executor = OnDemand()
    with pytest.raises(ZeroDivisionError):
        simulate(max_rounds=1, executor=executor, max_pending=2, on_game=lambda state: 1 / 0)
    assert [future.cancelled() for future in executor.futures] == [False, True]


def test_only_a_few_batches_wait_at_a_time():
    executor, done = OnDemand(), []
    simulate(games=205, max_rounds=1, executor=executor, max_pending=3, progress=done.append)
    assert executor.most_waiting == 3
    assert done == [20] * 10 + [5]


def test_a_faulty_variant_stops_the_run_and_cancels_the_rest():
    executor = OnDemand()
    with pytest.raises(hc.PluginError, match="faulty"):
        simulate(games=10**12, variants=[Faulty()], executor=executor, max_pending=4)
    assert [future.cancelled() for future in executor.futures] == [False, True, True, True]


def test_both_sets_of_rules_get_the_same_seeds():
    report = simulate(games=6, variants=["length:laps=2"])
    assert report.variant == report.printed == simulate(games=6).printed
    assert (report.change.margin.low, report.change.margin.high) == (0, 0)
    assert simulate(games=6, seed=2).printed != report.printed


def test_the_change_is_the_variant_less_the_printed_rules(alone):
    difference = alone.variant.rounds.value - alone.printed.rounds.value
    assert alone.change.rounds.value == pytest.approx(difference)
    assert alone.change.rounds.high < 0


def test_a_variant_need_not_be_installed():
    report = simulate(games=2, variants=iter([NoLetter()]))
    assert report.variant.rounds.value >= 8
    assert "Variant: no-letter:letter=e" in str(report)


def test_capped_games_are_counted():
    report = simulate(games=3, variants=["race:points=1000"], max_rounds=15)
    assert (report.printed.capped.value, report.variant.capped.value) == (0, 1)
    assert report.variant.rounds is None
    assert "Variant: 3 of 3 games hit the cap of 15 rounds" in str(report)


def test_a_game_that_ends_at_the_cap_is_not_capped():
    report = simulate(games=2, variants=["tie-breaks"], max_rounds=8)
    assert report.variant.capped.value == 0


def test_a_table_that_the_printed_rules_do_not_seat_has_no_comparison():
    report = simulate(games=2, players=2, variants=["coop"])
    assert (report.printed, report.change) == (None, None)
    assert "do not seat 2 players" in str(report)


def test_a_report_survives_json_and_pickle():
    report = simulate(games=1, variants=["taboo:words=sky+sea", "blind"])
    data = report.to_json()
    assert json.loads(json.dumps(data, allow_nan=False)) == data
    assert data["variants"][0] == {"name": "taboo", "options": {"words": ["sky", "sea"]}}
    assert sum(seat["value"] for seat in data["printed"]["wins"]) == 1
    assert pickle.loads(pickle.dumps(report)) == report
    assert "Variant: taboo:words=sky+sea blind\n" in str(report)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"games": 0}, "games"),
        ({"games": 1.5}, "games"),
        ({"players": 2}, "players"),
        ({"players": 10**9}, "players"),
        ({"max_rounds": 0}, "max_rounds"),
        ({"max_pending": 0}, "max_pending"),
        ({"on_game": []}, "on_game"),
        ({"seed": None}, "seed"),
        ({"imprecision": -1}, "imprecision"),
        ({"variants": "race"}, "list"),
        ({"variants": ["rase"]}, "race"),
    ],
)
def test_bad_arguments_are_refused_before_any_game(arguments, message):
    executor = OnDemand()
    with pytest.raises(hc.SetupError, match=message):
        simulate(**arguments, executor=executor)
    assert executor.futures == []


def test_both_sets_of_rules_are_played_on_a_given_board():
    mine, ends = hc.Board([f"#{r}0{c}080" for c in range(8)] for r in range(6)), []
    simulate(games=1, variants=["kids"], board=mine, on_game=ends.append)
    assert [end.settings.board for end in ends] == [mine, mine]
    with pytest.raises(hc.SetupError, match="its own board"):
        simulate(games=1, variants=["color-blind"], board=mine)
