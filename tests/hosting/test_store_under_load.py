"""A store as a server uses it: with racing workers that may be killed, and with many rooms."""

import collections
import gc
import json
import subprocess
import sys
import time
from pathlib import Path

import pytest
from tables import move, started
from worker import GAMES, digest, new_room

import huescues as hc
from huescues.hosting import Room

pytestmark = pytest.mark.slow


def test_racing_workers_lose_no_move_and_repeat_none_though_one_is_killed(url, worker, tmp_path):
    keys, logs = [f"room-{n}" for n in range(3)], [tmp_path / f"{n}.log" for n in range(4)]
    program = [sys.executable, Path(__file__).with_name("worker.py"), url]
    # They start before the tables exist, and so race to make them.
    workers = [subprocess.Popen([*program, log, *keys], stdout=subprocess.PIPE) for log in logs]
    store, firsts, lasts = worker(), set(), set()

    def create(key):
        store.create(room := new_room(), key)
        firsts.add(digest(key, room))

    try:
        for key in keys:
            create(key)
        while any(len(store.results(key=key)) < GAMES for key in keys):
            assert [process.poll() for process in workers[1:]] == [None] * 3
            if logs[0].exists() and logs[0].read_text().count("\n") > 20:
                workers[0].kill()
            for key in keys:  # After its second game, a key is used again.
                if (room := store.get(key)).result and len(store.results(key=key)) == 2:
                    lasts.add(digest(key, room))
                    store.delete(key)
                    create(key)
            time.sleep(0.02)
        for log in logs:
            Path(f"{log}.stop").touch()
        served = [json.loads(process.communicate()[0]) for process in workers[1:]]
    finally:
        for process in workers:
            process.kill()
            process.wait()
            process.stdout.close()
    final = {key: digest(key, worker().get(key)) for key in keys}
    assert served == [final] * 3 == [{key: digest(key, store.get(key)) for key in keys}] * 3
    changes = [json.loads(line) for log in logs for line in log.read_text().split("\n")[:-1]]
    assert any(change["undone"] for change in changes)
    # Each change went on from one other, so none was lost. The killed worker may not have written
    # down its last.
    befores = collections.Counter(change["before"] for change in changes)
    afters = {change["after"] for change in changes}
    assert max(befores.values()) == 1
    assert len(befores.keys() - afters - firsts) <= 1
    assert len(afters - befores.keys() - lasts - {*final.values()}) <= 1
    games = [hc.dumps(store.game(result.id)) for result in store.results()]
    assert len(games) == len(set(games)) == GAMES * len(keys)
    assert {change["ended"] for change in changes if change["ended"]} <= set(games)


def test_a_workers_memory_stays_bounded_over_ten_thousand_rooms(worker, url):
    store, room, counts = worker(url if "postgres" in url else "sqlite://"), move(started()), []
    for number in range(1, 10_001):
        store.get(store.create(room))
        if number % 5000 == 0:
            gc.collect()
            counts.append(sum(type(thing) is Room for thing in gc.get_objects()))
    assert counts[0] == counts[1] < 2500
