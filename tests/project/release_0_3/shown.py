"""All that release 0.3 showed of a game or a room, as JSON data, but for the library's wording."""

import huescues as hc

STATE_FIELDS = (
    "players present left phase awaiting turn round rounds_left lap_left tied giver guessers card "
    "target clues given markers notes answers plan scores winners history settings events"
)


def of_game(state):
    seats = (*state.players, None)
    return {
        "state": {name: hc.to_json(getattr(state, name)) for name in STATE_FIELDS.split()},
        "variants": hc.to_json(hc.view(state).variants),
        "views": [hc.to_json(hc.view(state, seat), compact=True) for seat in seats],
        "visible events": [hc.to_json(hc.visible_events(state, seat)) for seat in seats],
    }


def of_room(room):
    screen, pace = room.screen(), room.pace
    return {
        "version": room.version,
        "seats": [[s.name, s.user, s.bot, s.away, s.leaving] for s in room.seats],
        "variants": [variant.name for variant in room.variants],
        "pace": [pace.turn, pace.pause, pace.bot, pace.offer],
        "board": hc.to_json(room.board),
        "clocks": [room.wake_at, screen.deadline, screen.held],
        "cursor": screen.cursor,
        "game": room.state and of_game(room.state),
    }
