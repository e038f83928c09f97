import os
import signal
import sys
import time

import pexpect
import psutil
import pyte
import pytest

import huescues as hc

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")


def heed_ctrl_c():
    """Tests that a script runs in the background ignore it, and so would their children."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Player:
    """Sits at an emulated terminal of 80 by 24, with scrollback."""

    def __init__(self):
        argv = ["-m", "huescues", "play", "Ana", "Ben", "Cy", "--seed=1", "--variant=length"]
        env = {"TERM": "xterm-256color", "PYTHONUTF8": "1"}
        self.child = pexpect.spawn(
            sys.executable, argv, env=os.environ | env, encoding="utf-8", preexec_fn=heed_ctrl_c
        )
        self.child.delaybeforesend = None
        self.screen = pyte.HistoryScreen(80, 24, history=1000)
        self.stream = pyte.Stream(self.screen)

    def sees(self, prompt):
        """Wait for a prompt, and return all that can be read on the screen and above it."""
        self.child.expect(prompt)
        self.stream.feed(self.child.before + (self.child.after if prompt != pexpect.EOF else ""))
        above = ["".join(line[x].data for x in range(80)) for line in self.screen.history.top]
        return "\n".join([*above, *self.screen.display]).strip()

    def answers(self, prompt, line):
        seen = self.sees(prompt)
        self.child.sendline(line)
        return seen


def test_a_game_is_played_to_its_winner_and_no_guesser_can_scroll_back_to_the_card():
    player, state = Player(), hc.new_game(["Ana", "Ben", "Cy"], seed=1)
    for clue in ("plum", "jam", "fig"):
        card = list(map(str, state.card))
        assert "Card" not in player.answers("press Enter.", "")
        assert card[3] in player.answers("choose color 1 to 4", "/help")
        player.answers("choose color 1 to 4", "2")
        player.answers("your clue", clue)
        seen = player.answers("first guess", card[1] if clue == "jam" else "A1")
        assert not any(secret in seen for secret in [*card, "><"])
        player.answers("first guess", "A2")
        player.answers("second clue", "")
        if clue != "fig":
            assert f"chose {card[1]}" in player.answers("next round", "")
        state = hc.apply(state, hc.TimeOut(state.giver))
    assert player.sees(pexpect.EOF).endswith("Cy wins with 3 points.")
    assert player.child.wait() == 0


@pytest.mark.parametrize(("key", "code"), [("c", 130), ("d", 0)])
@pytest.mark.slow
def test_ctrl_c_and_ctrl_d_leave_neither_a_traceback_nor_the_card(key, code):
    player = Player()
    player.answers("press Enter.", "")
    assert "Card" in player.sees(r"/help\): ")
    # Python overlooks a signal that comes in the instant before it starts to wait for input.
    while psutil.Process(player.child.pid).status() == psutil.STATUS_RUNNING:
        time.sleep(0.01)
    player.child.sendcontrol(key)
    seen = player.sees(pexpect.EOF)
    assert ("Card" in seen, "Traceback" in seen, player.child.wait()) == (False, False, code)
