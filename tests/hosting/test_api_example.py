"""The backend in examples/api, and the pydantic types that it is built on."""

import asyncio
import json
import runpy
import subprocess
import sys
from pathlib import Path

import jsonschema
import pydantic
import pytest
from databases import sql
from fastapi.testclient import TestClient
from tables import finished, started, until

import huescues as hc
from huescues import pydantic as types

APP = Path(__file__).parents[2] / "examples" / "api" / "app.py"


@pytest.fixture
def servers(url, monkeypatch):
    """Two workers on one database."""
    monkeypatch.syspath_prepend(APP.parent)
    monkeypatch.setenv("HUESCUES_DATABASE", url)
    return [TestClient(runpy.run_path(APP)["app"]) for _ in range(2)]


def table(server):
    room = "/rooms/" + server.post("/rooms", json={"variants": ["wager"]}).json()
    tokens = [server.post(f"{room}/seats", json={"name": name}).json() for name in ("Ana", "Ben")]
    return room, *({"Authorization": f"Bearer {token}"} for token in tokens)


def test_a_client_sees_and_plays_only_its_own_seat_on_any_worker(servers):
    one, other = servers
    room, ana, ben = table(one)
    assert one.post(f"{room}/start?bots=1", headers=ben).status_code == 403
    screen = other.post(f"{room}/start?bots=1", headers=ana).json()
    stranger = one.get(room, headers={"Authorization": "Bearer Ana"}).json()
    assert (stranger["you"], stranger["view"]["card"]) == (None, None)
    assert one.get(room, headers=ben).json()["view"]["card"] is None
    assert one.get(room).status_code in (401, 403)

    def send(server, seat, **action):
        return server.post(f"{room}/moves?cursor={screen['cursor']}", json=action, headers=seat)

    choice = {"type": "choose", "square": screen["view"]["card"][0]}
    assert send(one, ben, **choice, player="Ana").json()["code"] == "malformed"
    assert send(one, ana, type="time_out").json()["code"] == "malformed"
    assert send(one, ana, type="choose").json()["code"] == "malformed"
    assert send(one, ana, **choice).json()["lines"][0]["private"]
    assert send(other, ana, **choice).json()["code"] == "stale"
    assert one.get("/rooms/nowhere", headers=ana).status_code == 404
    assert one.post("/rooms", json={"variants": ["rase"]}).json()["code"] == "setup-error"


def test_a_malformed_move_gets_the_librarys_error(servers):
    bodies = [
        '{"type": "answer", "question": "wager", "value": NaN}',
        '{"type": "answer", "question": "wager", "value": 1e999}',
        '{"type": "give_clue", "text": "\\ud800"}',
        '{"type": "\\ud800"}',
        '{"type": "guess", "square": "hello"}',
        "{",
    ]
    room, ana, _ = table(servers[0])
    cursor = servers[0].post(f"{room}/start?bots=1", headers=ana).json()["cursor"]
    headers = ana | {"Content-Type": "application/json"}
    error = jsonschema.Draft202012Validator(hc.json_schema() | {"$ref": "#/$defs/Error"})
    for body in bodies:
        reply = servers[0].post(f"{room}/moves?cursor={cursor}", content=body, headers=headers)
        assert (reply.status_code, error.is_valid(reply.json())) == (409, True), body


def test_a_damaged_room_is_the_servers_fault_and_errors_are_on_the_openapi_page(servers, url):
    room, ana, _ = table(servers[0])
    sql(url, "UPDATE huescues_room_rows SET fields = '{', stamp = ''")
    for path in room, f"{room}/screens":
        reply = servers[1].get(path, headers=ana)
        assert (reply.status_code, reply.json()["code"]) == (500, "record-error")
    assert servers[1].get("/rooms/nowhere/screens", headers=ana).status_code == 404
    paths = servers[0].get("/openapi.json").json()["paths"]
    assert {*paths["/rooms/{key}/moves"]["post"]["responses"]} == {"200", "409", "4XX", "500"}


def test_a_player_has_a_list_of_games_and_a_place_on_the_leaderboard(servers, store):
    one, other = servers
    (room, ana, ben), (second, _, _) = table(one), table(one)
    token = other.post(f"{second}/seats", json={"name": "Ana"}, headers=ana).json()
    assert ana == {"Authorization": f"Bearer {token}"}
    one.post(f"{room}/start?bots=1", headers=ana)
    mine = other.get("/me/games", headers=ana).json()
    assert [(f"/rooms/{game['key']}", game["phase"], game["your_turn"]) for game in mine] == [
        (room, "choose", True),
        (second, None, False),
    ]
    assert [game["your_turn"] for game in one.get("/me/games", headers=ben).json()] == [False]
    ended = store.update(mine[0]["key"], finished).state
    leaders = {leader.pop("name"): leader for leader in other.get("/leaderboard").json()}
    assert leaders == {
        name: {"games": 1, "wins": name in ended.winners, "points": ended.scores[name]}
        for name in ("Ana", "Ben")
    }


def test_a_stream_that_skips_a_round_sends_a_full_view(url, monkeypatch):
    monkeypatch.syspath_prepend(APP.parent)
    monkeypatch.setenv("HUESCUES_DATABASE", url)
    app = runpy.run_path(APP)
    store = app["store"]
    key = store.create(started(3, 0))

    async def follow():
        stream, views = app["screens"](key, "ana"), []
        for change in lambda room: until(room, "pause"), finished, None:
            views.append(json.loads((await anext(stream)).raw_data)["view"])
            if change:
                store.update(key, change)
        await stream.aclose()
        return views

    assert ["history" in view for view in asyncio.run(follow())] == [True, False, True]
    store.close()


@pytest.mark.slow
def test_a_crowd_guesses_at_once_and_all_of_it_is_stored_and_streamed(url):
    crowd = [sys.executable, APP.parents[2] / "scripts" / "bench" / "crowd.py", url, "2", "12"]
    done = subprocess.run(crowd, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "12 guesses were stored" in done.stdout


@pytest.mark.slow
def test_a_running_server_moves_the_bots(servers):
    with servers[0] as server:
        room, ana, ben = table(server)
        screen = server.post(f"{room}/start?bots=1", headers=ana).json()
        for seat, action in [
            (ana, {"type": "choose", "square": screen["view"]["card"][0]}),
            (ana, {"type": "give_clue", "text": "plum"}),
            (ben, {"type": "guess", "square": "A1"}),
        ]:
            screen = server.post(
                f"{room}/moves?cursor={screen['cursor']}", json=action, headers=seat
            ).json()
        for _ in range(100_000):
            if (screen := server.get(room, headers=ben).json())["view"]["phase"] == "answer":
                break
    assert [button["label"] for button in screen["buttons"]] == ["0", "1", "2"]


def test_the_openapi_page_describes_what_is_sent(servers):
    page = servers[0].get("/openapi.json").json()
    moves = page["paths"]["/rooms/{key}/moves"]["post"]
    body, reply = (
        jsonschema.Draft202012Validator(page | part["content"]["application/json"]["schema"])
        for part in (moves["requestBody"], moves["responses"]["200"])
    )
    assert body.is_valid({"type": "guess", "square": "H15"})
    assert not body.is_valid({"type": "guess"})
    screen = hc.to_json(until(started(4, 0, "teams"), "pause").screen("ana"))
    assert reply.is_valid(screen)
    assert not reply.is_valid(screen | {"view": screen["view"] | {"phase": "tea"}})


class Everything(pydantic.BaseModel):
    sent: types.ClientAction
    action: types.Action
    events: list[types.Event]
    view: types.View | None
    screen: types.Screen


def test_the_types_validate_and_serialize():
    room = until(started(3, 0, "wager"), "pause")
    values = {
        "sent": {"type": "skip_clue"},
        "action": hc.Guess("Ben", "H15", turn=3),
        "events": list(hc.visible_events(room.state, "Ben")),
        "view": hc.view(room.state, "Ben"),
        "screen": room.screen("ben"),
    }
    text = Everything(**values).model_dump_json()
    assert json.loads(text) == hc.to_json(values)
    assert dict(Everything.model_validate_json(text)) == values
    jsonschema.validate(json.loads(text), Everything.model_json_schema())
    with pytest.raises(pydantic.ValidationError) as caught:
        Everything(**{key: {"type": "guess"} for key in values} | {"events": [7]})
    assert caught.value.error_count() == 5
