"""A program for check_packaging.sh to freeze. It prints the same games, frozen or not."""

import sys
from importlib.util import find_spec

import huescues as hc
from huescues import cli
from huescues.bots import LexiconBot, first_legal
from huescues.narration import Narrator

PLAYERS = ["Ana", "Ben", "Cy", "Di"]

for code in ("en", "es", "fr", "de", "pt"):
    narrator, bot = Narrator(code), LexiconBot(1)
    variants = [f"language:codes={code}", "length:laps=1", "wager", "catch-up"]
    state = hc.new_game(PLAYERS, seed=1, variants=variants)
    while state.awaiting:
        view = hc.view(state, state.awaiting[0])
        state = hc.apply(state, first_legal(state, bot.choices(view)))
    view = hc.view(hc.loads(hc.dumps(state)))
    for event in hc.visible_events(state, None):
        print(narrator.event(event, view))

for code, red in {"it": "rosso", "ja": "赤", "ru": "красный"}.items():
    state = hc.new_game(PLAYERS, seed=1, variants=[f"language:codes={code}"])
    state = hc.apply(state, hc.Choose("Ana", state.card[0]))
    print(hc.check_clue(state, red)[0].message)

state = hc.new_game(PLAYERS, seed=1, variants=["lone", "boxed"])
state = hc.apply(state, hc.Choose("Ana", state.card[0]))
print("Refused:", *(word for word in ("lone", "plum", "boxed") if hc.check_clue(state, word)))

for command in ("--version", "variants", "schema", "simulate --games 2", "play --bots 4 --seed 1"):
    assert cli.main(command.split()) == 0

print("Extras:", *filter(find_spec, sys.argv[1:]), file=sys.stderr)
