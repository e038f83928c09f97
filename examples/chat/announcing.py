"""Words what a change means for a channel, and for each of its players in private."""

from collections.abc import Iterable, Iterator

from huescues.hosting import Room, Screen, Store
from huescues.narration import Narrator

LEADERS = 10


def for_the_channel(before: Room, after: Room, narrator: Narrator) -> list[str]:
    """Tell all that a spectator has yet to hear."""
    old = before.screen(None, narrator)
    new = after.screen(None, narrator, since=old.cursor)
    # At the end, the prompt names the winner as the log does.
    lines = [*new.notices, *(line.text for line in new.lines if line.text not in new.prompt)]
    if new.reveal and new.reveal != old.reveal:
        lines += [totals(new), *new.standings]
    else:
        lines += _new(new.standings, [*old.standings, *lines])
    return [*lines, *_new(new.briefing, old.briefing), *_new([new.prompt], [old.prompt])]


def for_a_player(before: Room, after: Room, user: str, narrator: Narrator) -> list[str]:
    """Tell what is new to one seat, and that the channel is not told."""
    old, public = before.screen(user, narrator), after.screen(None, narrator)
    new = after.screen(user, narrator, since=old.cursor)
    lines = [line.text for line in new.lines if line.private]
    told = " ".join([*old.briefing, *public.briefing, *lines, new.prompt])
    lines += [line for line in new.briefing if line not in told]
    return lines + _new([new.prompt], [old.prompt, public.prompt])


def whole_screen(room: Room, user: str, narrator: Narrator) -> list[str]:
    """Tell someone the round so far, with their own secrets."""
    screen = room.screen(user, narrator)
    lines = [*(line.text for line in screen.lines), totals(screen), *screen.standings]
    return [*dict.fromkeys([*lines, *screen.briefing, screen.prompt])]


def totals(screen: Screen) -> str:
    """Give the scores, or in the lobby who has a seat."""
    if screen.view is None:
        return "Seated: " + (", ".join(seat.name for seat in screen.seats) or "no one")
    return "Totals: " + ", ".join(f"{name} {score}" for name, score in screen.view.scores.items())


def rules(room: Room, narrator: Narrator) -> Iterator[str]:
    """Give the rulebook."""
    for section in room.rulebook(narrator).sections:
        yield f"{section.title}: {' '.join(section.lines)}"


def leaderboard(store: Store, key: str) -> list[str]:
    """Rank a channel's players by their wins, each under the name that they last had."""
    names: dict[str, str] = {}
    wins: dict[str, list[bool]] = {}
    for result in store.results(key=key, limit=None):
        for player in result.players:
            if player.user:
                names.setdefault(player.user, player.name)
                wins.setdefault(player.user, []).append(player.won)
    best = sorted(wins, key=lambda user: (-sum(wins[user]), len(wins[user])))[:LEADERS]
    lines = [f"{names[user]} has won {sum(wins[user])} of {len(wins[user])}." for user in best]
    return lines or ["No game has been finished here yet."]


def _new(lines: Iterable[str], old: Iterable[str]) -> list[str]:
    told = set(old)
    return [line for line in lines if line not in told]
