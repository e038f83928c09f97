"""Measure the clue referee, for the figures in docs/measurements.md.

`labelled` scores it on the model-labelled clues in tests/referee/held_out.txt. `lists` runs it over
common words and color names, and needs wordfreq and matplotlib. `speed` times it, and needs
wordfreq. `unicode` prints a digest of its verdicts on each character, which must be the same on
every Python.
"""

import argparse
import hashlib
import sys
import time
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

import attrs

import huescues as hc
from huescues._referee import BUILT_IN, RESERVED, judge
from huescues._words import clue_key

sys.path.insert(0, str(Path(__file__).parents[2] / "tests/referee"))
from clue_cases import Group, codes, game, groups, misjudged

COMMON_WORDS = 50_000


def labelled(show: bool) -> None:
    """Count the illegal clues that are caught, and the legal ones that are refused."""
    held_out = groups("held_out.txt")
    for language in BUILT_IN:
        _score(language, [group for group in held_out if group.language == language], show)
    _score("all held out", held_out, show=False)


def _score(title: str, labelled: list[Group], show: bool) -> None:
    total: Counter[bool] = Counter()
    wrong: dict[bool, list[object]] = {True: [], False: []}
    for group in labelled:
        legal = "ok" in group.expect
        total[legal] += len(group.clues)
        wrong[legal] += misjudged(group)
    illegal, legal_ones = total[False], total[True]
    caught, refused = illegal - len(wrong[False]), len(wrong[True])
    print(
        f"{title}: caught {caught} of {illegal} illegal clues ({caught / illegal:.1%}), "
        f"refused {refused} of {legal_ones} legal ones ({refused / legal_ones:.1%})"
    )
    if show:
        print(f"  missed: {wrong[False]}\n  refused: {wrong[True]}")


def lists(show: bool) -> None:
    """Judge real words as second clues, so that every rule applies."""
    from matplotlib.colors import CSS4_COLORS, XKCD_COLORS

    for language in BUILT_IN:
        _report(f"wordfreq {language}", _common_words(language), language, show)
    _report("xkcd", [name.removeprefix("xkcd:") for name in XKCD_COLORS], "en", show)
    _report("CSS", list(CSS4_COLORS), "en", show)


def _common_words(language: str) -> list[str]:
    from wordfreq import top_n_list

    return [word for word in top_n_list(language, COMMON_WORDS) if word[0].isalpha()]


def _report(title: str, clues: list[str], language: str, show: bool) -> None:
    refused = defaultdict(list)
    for clue in clues:
        if found := codes(clue, 2, language, earlier="zqx", variants=("words:second=9",)):
            refused[found[0]].append(clue)
    count = sum(map(len, refused.values()))
    by_code = {code: len(found) for code, found in sorted(refused.items())}
    print(f"{title}: refused {count} of {len(clues)} ({count / len(clues):.2%}) {by_code}")
    for code, found in refused.items() if show else ():
        print(f"  {code}: {', '.join(found)}")


def speed(show: bool) -> None:
    """Time reading and judging without the hook call, on far more words than any cache holds."""
    for language in BUILT_IN:
        words = _common_words(language)[1000:6000]
        pairs = [f"{first} {second}" for first, second in zip(words, words[::-1], strict=True)]
        one, two = _judging(words, game(1, language)), _judging(pairs, game(2, language))
        print(f"{language}: {one:.1f} µs for one word, {two:.1f} µs for two")
    words = _common_words("en")
    print(f"en, after 5,000 clues: {_judging(words[1000:6000], _long_game(words[6000:])):.1f} µs")
    disguised = [word.replace("e", "3") for word in words[1000:6000] if "e" in word]
    print(f"en, with digits for letters: {_judging(disguised, game()):.1f} µs")
    for language in ("en", "+".join(RESERVED)):
        state = game(1, language, variants=("words:first=1000",))
        plain, odd = (_checking(w * 1000, state) for w in ("abcdefghijklmn ", "aa11aa11aa11aa "))
        print(f"{language}, 1,000 words: {plain:.1f} ms plain, {odd:.1f} ms full of disguises")


def _checking(text: str, state: hc.State) -> float:
    """Give the milliseconds for one clue, at best. Each run gets a text that no cache holds."""
    times = []
    for last in "qwxyz":
        start = time.process_time()
        hc.check_clue(state, text[:-2] + last)
        times.append(time.process_time() - start)
    return min(times) * 1e3


def _long_game(words: Iterable[str]) -> hc.State:
    state = hc.new_game(["Ana", "Ben", "Cy"], seed=1, variants=[_Endless()])
    fresh = iter(words)
    while state.round <= 5000 or state.phase is not hc.Phase.FIRST_CLUE:
        if state.phase is hc.Phase.FIRST_CLUE:
            word = next(word for word in fresh if not hc.check_clue(state, word))
            state = hc.apply(state, hc.GiveClue(state.giver, word))
        else:
            state = hc.apply(state, hc.legal_actions(state, state.awaiting[0])[0])
    return state


@attrs.frozen
class _Endless:
    name = "endless"

    @hc.hookimpl
    def huescues_settings(self) -> hc.SettingsChanges:
        return {"laps": None}


def _judging(texts: list[str], state: hc.State) -> float:
    """Give the mean microseconds for a clue, in the best of several runs."""
    number = len(state.clues) + 1
    clues = [hc.Clue(player="Ana", text=t, words=hc.clue_words(t), number=number) for t in texts]
    # Short batches, so that a busy machine leaves each of them alone at least once.
    batches = [clues[first : first + 100] for first in range(0, len(clues), 100)]
    best = [float("inf")] * len(batches)
    for _ in range(15):
        for place, batch in enumerate(batches):
            start = time.process_time()
            for clue in batch:
                hc.clue_words(clue.text)
                judge(clue, state)
            best[place] = min(best[place], time.process_time() - start)
    return sum(best) / len(clues) * 1e6


def unicode(show: bool) -> None:
    """Digest how each code point is read: alone, inside a color, and between two marks."""
    digest, state = hashlib.sha256(), game()
    # The other planes hold only Han characters, private ones, or none.
    for point in (*range(0x20000), *range(0xE0000, 0xE1000)):
        character = chr(point)
        text = f"{character} \u0915\u0951{character}\u093c"
        verdict = [violation.code for violation in hc.check_clue(state, f"r{character}d")]
        digest.update(ascii((hc.clue_words(text), clue_key(text), verdict)).encode())
    version = sys.version.split()[0]
    print(f"Python {version}, Unicode {unicodedata.unidata_version}: {digest.hexdigest()[:16]}")


def main() -> None:
    """Take one measurement."""
    measures: dict[str, Callable[[bool], None]] = {
        measure.__name__: measure for measure in (labelled, lists, speed, unicode)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--show", action="store_true", help="list the clues behind the counts")
    arguments = parser.parse_args()
    measures[arguments.measure](arguments.show)


if __name__ == "__main__":
    main()
