import uuid

import attrs
import pytest
from helpers import game, hit, misses, play, step, trail, until, variant

import huescues as hc
from huescues.narration import Narrator

EN, ES = Narrator(), Narrator("es")


def told(state, player=None, narrator=EN):
    view = hc.view(state, player)
    lines = (narrator.event(event, view) for event in hc.visible_events(state, player))
    return [line for line in lines if line is not None]


@pytest.mark.parametrize("tag", ["pt", "pt-BR", "PT_br", "pt-Latn-BR"])
def test_a_tag_falls_back_to_its_language(tag):
    assert Narrator(tag).language == "pt"


@pytest.mark.parametrize("tag", ["xx", "", "../es", "english", None])
def test_an_unknown_language_is_refused(tag):
    with pytest.raises(hc.SetupError, match="choose from de, en, es, fr, pt"):
        Narrator(tag)


def test_a_round_is_told_move_by_move():
    state = play(step(game(3)), hc.GiveClue("Ana", "fog"), hc.Guess("Ben", "H16"))
    state = play(state, hc.TimeOut("Cy"), hc.SkipClue("Ana"))
    assert told(state) == [
        "Round 1 begins. Giver: Ana.",
        "Ana chose a target.",
        'Ana said "fog".',
        "Ben guessed H16 (very light gray).",
        "Cy ran out of time.",
        "Ana gave no second clue.",
        "The target was H15 (pale orangish pink).\n"
        "Ben: +2 in the frame (H16)\n"
        "Ana: +2 for giving the clues",
        "Round 2 begins. Giver: Ben.",
    ]
    assert told(state, "Ana")[1].startswith("Your card: 1 H15 (pale orangish pink), 2 A1 (")
    assert told(state, "Ana")[2] == "Your target is H15 (pale orangish pink)."


def test_a_reveal_says_which_marker_earned_what():
    guesses = {"Ben": ["H17", "H15"], "Cy": ["G14", "G15"]}
    assert EN.awards(hit(game(), **guesses).history[0])[:2] == [
        "Ben: +1 touching the frame (H17), +3 on the target (H15)",
        "Cy: +2 in the frame (G14), +2 in the frame (G15)",
    ]
    best = hit(game(4, "best-marker"), **guesses).history[0]
    assert "Ben: +3 on the target (H15)" in EN.awards(best)
    own = attrs.evolve(best, awards=(hc.Award("Di", -1, "delay"),), scored=False)
    assert EN.awards(own) == ["Di: -1 for delay", "The round was cut short, and is not scored."]


def test_an_event_from_the_full_log_gives_no_secret_away():
    state = step(until(game(3, "blind"), "first_guess"))
    events = [*state.events, hc.Noted(note=hc.Note("hint", "warm", visible_to="Ana"))]
    lines = [EN.event(event, hc.view(state, "Cy")) for event in events]
    assert list(filter(None, lines))[1:] == [
        "Ana chose a target.",
        'Ana said "bbbbbbova".',
        "Ben guessed in secret.",
    ]
    assert told(step(state))[-1].startswith("Markers: Ben A1 (")


@pytest.mark.parametrize("language", ["es", "fr", "de", "pt"])
def test_whole_games_are_told_without_english_or_seat_names(language):
    names = {f"id{seat}": name for seat, name in enumerate(["Ana", "Ben", "Cy", "Di", "Eli"])}
    english, other = Narrator(names=names), Narrator(language, names=names)
    for seed, variants in enumerate([["themes", "blind"], ["teams", "free-pick"], ["spoken"]]):
        states = trail(hc.new_game([*names], seed=seed, variants=variants), seed, disruptions=True)
        views = [hc.view(state, player) for state in states[::5] for player in ("id0", "id1")]
        ours, theirs = (
            [*told(states[-1], "id0", narrator), *map(narrator.prompt, views)]
            for narrator in (english, other)
        )
        assert all(line.startswith("Teams: ") for line in set(ours) & set(theirs))
        assert not [line for line in theirs if any(seat in line for seat in names)]


def test_names_and_clues_stay_text_and_are_never_translated():
    narrator = Narrator("es", names={"Ana": "{0} %s {player}", "Ben": "red"})
    state = play(step(game(3, "spoken")), hc.GiveClue("Ana", "green"), hc.TimeOut("Ben"))
    state = play(step(state), hc.GiveClue("Ana", "{clue} %(x)s"))
    lines = told(state, narrator=narrator)
    assert lines[2:4] == ["{0} %s {player} dijo «green».", "A red se le acabó el tiempo."]
    assert lines[-1] == "{0} %s {player} dijo «{clue} %(x)s»."


def test_notes_translate_their_words_but_no_name_or_clue():
    state = hc.new_game(["art", "food", "red"], variants=["spoken", "themes"], seed=1)
    view = hc.view(play(step(state), hc.GiveClue("art", "green")))

    def note(key, value):
        return ES.event(hc.Noted(note=hc.Note(key, value)), view)

    assert note("theme", "art") == "Tema: arte"
    assert note("teams", (("art", "red"), ("food",))) == "Equipos: art, red / food"
    assert note("goal", ("green", "blue", True, None, 3)) == "Meta: green, azul, sí, -, 3"
    assert note("banned word", "blue") == "Banned word: blue"


def test_text_translates_messages_within_messages_and_passes_the_rest_through():
    inner = (hc.Message("red"), "blue")
    assert ES.text(hc.Message("Pick {colors:>12}!", colors=inner)) == "Pick   rojo, blue!"
    assert ES.text("No one wins.") == "No gana nadie."
    assert ES.text("Unknown {0} %s") == "Unknown {0} %s"
    assert ES.text("") == ""


def test_players_are_listed_as_the_language_lists_them():
    def waiting(narrator, *players):
        return narrator.text(hc.Message("Tie-break between {players}", players=players))

    assert (
        waiting(Narrator(names={"7": "Cy"}), "Ana", "Ben", "7")
        == "Tie-break between Ana, Ben and Cy"
    )
    assert waiting(ES, "Ana", "Inés") == "Desempate entre Ana e Inés"
    assert waiting(ES, "Ana", "Hierro") == "Desempate entre Ana y Hierro"


@pytest.mark.parametrize(
    ("language", "endings"),
    [("en", ["points.", "point.", "points."]), ("fr", ["point.", "point.", "points."])],
)
def test_each_language_has_its_own_plurals(language, endings):
    views = [attrs.evolve(hc.view(game()), scores={"Ana": points}) for points in range(3)]
    lines = [Narrator(language).event(hc.GameEnded(winners=("Ana",)), view) for view in views]
    assert [line.split()[-1] for line in lines] == endings


def test_errors_are_translated_and_str_stays_english():
    message = hc.Message("{player} left the game.", player="7")
    narrator = Narrator("de", names={"7": "Cy"})
    error = hc.IllegalActionError(message)
    assert narrator.error(error) == "Cy hat das Spiel verlassen."
    assert str(error) == "7 left the game."
    violations = [hc.Violation("a", message), hc.Violation("b", "Rhyme {0}.")]
    refused = hc.IllegalActionError("", violations=violations)
    assert narrator.error(refused) == "Cy hat das Spiel verlassen. Rhyme {0}."


def test_a_plugin_error_names_the_variant_and_nothing_else():
    assert EN.error(hc.PluginError("H15", plugin="dice")) == "The house rule dice failed."
    assert EN.error(hc.PluginError("H15")) == "A house rule failed."


def test_a_wrong_argument_is_explained():
    with pytest.raises(TypeError, match="not KeyError"):
        EN.error(KeyError("H15"))
    with pytest.raises(TypeError, match="Expected a View"):
        EN.prompt(game())
    with pytest.raises(hc.SetupError, match="names is a mapping"):
        Narrator(names=["Ana"])


@pytest.mark.parametrize(
    ("variant", "phase", "player", "prompt"),
    [
        ("kids", "choose", "Ana", "Ana, choose color 1 to 4 as your secret target."),
        (
            "free-pick",
            "choose",
            "Ana",
            "Ana, choose color 1 to 4, or any square, as your secret target.",
        ),
        ("kids", "choose", None, "Waiting for Ana to choose a target."),
        ("kids", "first_clue", "Ana", "Ana, give your clue (one word)."),
        ("spoken", "first_clue", "Ana", "Ana, give your clue (say it aloud)."),
        ("kids", "first_clue", "Ben", "Waiting for Ana to give a clue."),
        ("kids", "first_guess", "Ben", "Ben, make your first guess."),
        ("simultaneous", "first_guess", "Ana", "Waiting for Ben and Cy to guess."),
        ("kids", "second_clue", "Ana", "Ana, give a second clue (up to 2 words), or skip it."),
        ("kids", "second_guess", "Cy", "Cy, make your second guess."),
    ],
)
def test_a_prompt_says_what_to_do_or_whom_to_wait_for(variant, phase, player, prompt):
    assert EN.prompt(hc.view(until(game(3, variant), phase), player)) == prompt


@pytest.mark.parametrize(
    ("state", "prompt"),
    [
        (play(game(3), hc.Leave("Ben")), "Too few players are left to go on. Ana and Cy win"),
        (misses(game(2, "coop"), 4), "All the rounds have been played. The goal of 7 was missed."),
        (hit(game(3, "race:points=3"), Cy="H15"), "The race to 3 points is over. The winner is Cy"),
        (hit(misses(game(3), 6), Cy="H15"), "A tie-break decided the game. The winner is Cy"),
        (misses(game(3, "tie-breaks:limit=1"), 7), "The last tie-break left the leaders level."),
    ],
)
def test_the_last_prompt_says_why_the_game_ended_and_who_won(state, prompt):
    assert EN.prompt(hc.view(state)).startswith(prompt)


def test_an_event_reads_the_same_whenever_it_is_told():
    rules = ["drop-in", "knockout", "challenge", "wager", "double-down", "redraw", "themes"]
    for seed in range(4):
        states = trail(game(4, *rules, deck=None), seed, disruptions=True)
        for seat in ("Ben", None):
            last, heard = hc.view(states[-1], seat), 0
            for state in states:
                for event in hc.visible_events(state, seat, heard):
                    assert ES.event(event, hc.view(state, seat)) == ES.event(event, last)
                heard = len(state.events)


@pytest.mark.parametrize("first", ["Ana", "Cy"])
@pytest.mark.parametrize("leaver", [(), ("Ben",)])
def test_the_rounds_are_said_to_be_played_only_when_they_are(first, leaver):
    def why(rounds):
        rule = variant(game_over=lambda state: state.round >= rounds)
        state = play(game(4, rule, "tie-breaks", first=first), *map(hc.Leave, leaver))
        return Narrator().prompt(hc.view(misses(state, rounds))).partition(".")[0]

    length = 8 - 2 * len(leaver)
    assert {why(rounds) for rounds in range(1, length)} == {"A house rule ended the game"}
    assert why(length) == "All the rounds have been played"


@pytest.mark.parametrize("user", [180000000000000001, -7, uuid.UUID(int=5)])
def test_names_may_be_keyed_by_ids_of_any_type(user):
    narrator = Narrator(names={user: "Ana"})
    state = hc.new_game([str(user), "Ben", "007"])
    assert narrator.prompt(hc.view(state)) == "Waiting for Ana to choose a target."
    assert Narrator(names={7: "Bond"}).text(hc.Message("{player}", player="007")) == "007"


def test_what_a_crowd_did_is_told_in_a_short_text():
    state = hc.new_game(
        [f"P{n}" for n in range(100)], deck=[["H15"]], variants=["quizmaster", "blind"]
    )
    state = hit(state, **dict.fromkeys(state.guessers, "H17") | {"P50": "H15"})
    lines = [Narrator().event(event, hc.view(state, "P9")) for event in state.events]
    assert max(len(line or "") for line in lines) < 300
    reveal = next(line for line in lines if line and line.startswith("The target")).split("\n")
    assert [line.split(":")[0] for line in reveal[1:-1]] == ["P50", "P1", "P2", "P9"]
    assert reveal[-1] == "95 more players scored."
    assert len(Narrator().awards(state.history[0])) == 99


def test_a_refusal_has_no_english_value_and_no_escape_code():
    with pytest.raises(hc.IllegalActionError) as answer:
        play(until(game(3, "wager"), "answer"), hc.Answer("Ben", "wager", False))
    assert ES.error(answer.value).startswith("«no» ")
    with pytest.raises(hc.SetupError) as option:
        game(3, {"name": "race", "options": {"points": False}})
    assert "«Puntos para ganar» de «Carrera» no puede ser falso" in ES.error(option.value)
    assert ES.error(hc.Violation("x", "\x1b[2Ja\nb")) == "\ufffd[2Ja\nb"


def test_a_leaver_is_told_so_before_whom_the_game_waits_for():
    state = hc.apply(hc.new_game(["Ana", "Ben", "Cy", "Di"]), hc.Leave("Di"))
    told = "Di, you have left the game. Waiting for Ana to choose a target."
    assert Narrator().prompt(hc.view(state, "Di")) == told
