"""Each rule that the browser holds (see docs/code/architecture.md), against the server's."""

from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from tercet.clubs import founding
from tercet.games.lexicon.lexicon import lexicon
from tercet.games.quiddler import cards as quiddler
from tercet.games.quiddler.play.options import FIRST_HAND, QuiddlerOptions
from tercet.games.quiddler.play.scoring import BONUS, score_round
from tercet.games.quiddler.search import spellings
from tercet.games.quiddler.solver import MOST_CARDS
from tercet.games.setgame.cards import DECK, spoken_name
from tercet.games.setgame.modes import CLASSIC, MODES
from tercet.games.setgame.play.claims import SHOWN_SECONDS
from tercet.games.setgame.play.options import SetOptions
from tercet.games.setgame.play.rules import FULL_BOARD
from tercet.games.setgame.puzzle.game import WRONG_CARD_SECONDS
from tercet.http import limits
from tercet.people.devices import SHARED_IDLE_SECONDS
from tests.support.browser.page_code import on_the_page
from tests.support.server import ok, refused


def allowed_range(options, name):
    field = options.model_json_schema()["properties"][name]
    number = field.get("anyOf", [field])[0]
    return number["minimum"], number["maximum"]


def extent(numbers):
    return min(numbers), max(numbers)


def hands(count):
    rng = Random(1)
    return [rng.sample(quiddler.DECK, rng.randint(FIRST_HAND, MOST_CARDS)) for _ in range(count)]


def is_set(cards):
    return not CLASSIC.broken_features(tuple(cards))


def test_the_lesson_judges_every_three_cards_as_the_server_does():
    trios = list(combinations(DECK, 3))
    broken = on_the_page(
        "games/set/lesson/features.ts",
        """({ compare }, trios) => trios.map((cards) =>
            compare(cards).filter(({ fits }) => !fits).map(({ feature }) => feature))""",
        trios,
    )
    assert broken == [list(CLASSIC.broken_features(cards)) for cards in trios]


def test_the_set_lessons_answers_are_right():
    script = on_the_page("games/set/lesson/script.ts")
    for question in script["PAIRS"]:
        assert sum(is_set([*question["pair"], card]) for card in question["choices"]) == 1
    assert len(CLASSIC.broken_features(script["SPOILT"]["cards"])) == 1
    assert is_set(script["SEARCH"]["set"])
    assert set(script["SEARCH"]["set"]) <= set(script["SEARCH"]["board"])


def test_the_page_reads_the_cards_of_every_mode():
    every = sorted({card for mode in MODES.values() for card in mode.deck})
    call = "({ spokenName }, cards) => cards.map(spokenName)"
    names = dict(zip(every, on_the_page("games/set/cards/cards.ts", call, every), strict=True))
    assert len(set(names.values())) == len(every)
    assert [names[card] for card in DECK] == [spoken_name(card) for card in DECK]


def test_the_modes_have_the_servers_shapes_and_their_pictures_show_true_groups():
    shown = on_the_page("games/set/rules/modes.ts")["MODES"]
    assert shown.keys() == MODES.keys()
    for name, mode in MODES.items():
        page = shown[name]
        assert page["pattern"]["size"] == mode.pattern.size, name
        assert page.get("chain", 0) == mode.chain, name
        assert page.get("cardsStay", False) == mode.cards_stay, name
        assert page.get("faceDown", False) == mode.face_down, name
        pictured = {card.lstrip("*") for row in page["picture"] for card in row.split()}
        assert any(mode.groups(sorted(pictured & set(mode.deck)))), name


def test_switching_mode_from_any_preset_gives_options_that_the_server_takes():
    presets = on_the_page("games/set/rules/presets.ts")["presets"]
    starts = [preset["options"] for preset in presets] + [{"solitaire": True}]
    switched = on_the_page(
        "games/set/rules/modes.ts",
        """({ switchTo }, cases) =>
            cases.map(([mode, options]) => ({ ...options, ...switchTo(mode, options) }))""",
        list(product(MODES, starts)),
    )
    assert {SetOptions(**options).mode for options in switched} == MODES.keys()


@pytest.mark.parametrize(("game", "options"), [("set", SetOptions), ("quiddler", QuiddlerOptions)])
def test_the_presets_are_valid_and_the_first_is_the_servers_default(game, options):
    presets = on_the_page(f"games/{game}/rules/presets.ts")["presets"]
    classic, *others = (options(**preset["options"]) for preset in presets)
    assert classic == options()
    assert classic not in others


def test_sets_limits_are_the_servers():
    page = on_the_page("games/set/rules/limits.ts")
    assert page.pop("FULL_BOARD") == FULL_BOARD
    assert page.pop("SHOWN_SECONDS") == SHOWN_SECONDS
    assert page.pop("WRONG_CARD_SECONDS") == WRONG_CARD_SECONDS
    assert all(SetOptions(lockout_seconds=each) for each in page.pop("LOCKOUT_SECONDS"))
    assert all(SetOptions(call_seconds=each) for each in page.pop("CALL_SECONDS"))
    assert page == {}


def test_quiddlers_limits_are_the_servers(server):
    page = on_the_page("games/quiddler/rules/limits.ts")
    table = server.table(game="quiddler", start=False)[0].table()
    (copies,) = {quiddler.DECK.count(card) for card in quiddler.POINTS if len(card) == 2}
    assert extent(page.pop("ROUNDS")) == allowed_range(QuiddlerOptions, "rounds")
    assert all(QuiddlerOptions(turn_seconds=each) for each in page.pop("TURN_SECONDS"))
    assert page == {
        "FEWEST_CARDS_IN_A_WORD": quiddler.FEWEST_CARDS_IN_A_WORD,
        "COPIES_OF_A_DOUBLE": copies,
        "FIRST_HAND": FIRST_HAND,
        "MOST_CARDS": MOST_CARDS,
        "BONUS": BONUS,
        "FEWEST_PLAYERS": table["min_seats"],
        "MOST_PLAYERS": table["max_seats"],
    }


def test_every_quiddler_card_has_the_servers_points():
    assert on_the_page("games/quiddler/cards/cards.ts")["POINTS"] == quiddler.POINTS


def test_every_quiddler_card_has_the_servers_number_of_copies():
    assert on_the_page("games/quiddler/cards/cards.ts")["COPIES"] == Counter(quiddler.DECK)


def test_a_lay_down_is_summed_as_the_server_sums_it():
    cases = [
        ([hand[:2], hand[2:cut]], hand[cut:], floor)
        for hand, cut, floor in product(hands(100), (2, 5, MOST_CARDS), (False, True))
    ]
    call = "({ cardScore }, cases) => cases.map((each) => cardScore(...each))"
    assert on_the_page("games/quiddler/cards/cards.ts", call, cases) == [
        score_round(QuiddlerOptions(floor_at_zero=floor), [words], [unused]).lines[0].cards
        for words, unused, floor in cases
    ]


def test_typed_letters_fit_a_hand_in_the_ways_that_the_server_allows():
    ambiguous = ["qu", "q", "u", "in", "i", "n", "th", "t", "h"]
    cases = [("".join(hand[:4]), hand[1:] + ambiguous) for hand in hands(300)]
    cases += [("quinth", ambiguous), ("thinth", ambiguous)]
    found = on_the_page(
        "games/quiddler/cards/fitting.ts",
        """({ spellings }, cases) => cases.map(([text, hand]) =>
            [...spellings(text, hand)].map(([cards]) => cards))""",
        cases,
    )
    assert {0, 1, 2} <= set(map(len, found))
    for (text, hand), ways in zip(cases, found, strict=True):
        held = [list(way) for way in spellings(text) if not quiddler.without(way, hand)]
        assert sorted(ways) == sorted(held), text


def test_the_score_sheet_reads_a_word_as_the_cards_that_the_server_would():
    texts = ["".join(hand) for hand in hands(300)] + ["in", "a", "ininin", "a" * (MOST_CARDS + 1)]
    found = on_the_page(
        "games/quiddler/tools/typedCards.ts",
        """({ runsIn }, texts) =>
            texts.map((text) => runsIn({ text, chosen: {} }, "words")[0].ways)""",
        texts,
    )
    for text, ways in zip(texts, found, strict=True):
        assert ways == [
            list(way)
            for way in spellings(text)
            if quiddler.FEWEST_CARDS_IN_A_WORD <= len(way) <= MOST_CARDS
            and not quiddler.without([card for card in way if len(card) == 2], quiddler.DECK)
        ], text


def test_the_quiddler_lesson_goes_out_with_real_words_and_wins_both_bonuses():
    script = on_the_page("games/quiddler/lesson/script.ts")
    words, rival = script["WORDS"], script["RIVAL"]
    assert all(lexicon().has("".join(word), "everyday") for word in words + rival["words"])
    laid = [card for word in words for card in word]
    assert quiddler.without([*script["HAND"], script["FACE_UP"]], laid) == (script["SPARE"],)
    score = score_round(QuiddlerOptions(), [words, rival["words"]], [[], rival["left"]])
    assert [line.bonus for line in score.lines] == [2 * BONUS, 0]


def test_the_shared_limits_are_the_servers(server):
    page = on_the_page("app/limits.ts")
    table = server.table(start=False)[0].table()
    assert page == {
        "SHARED_IDLE_SECONDS": SHARED_IDLE_SECONDS,
        "NAME_CHARACTERS": limits.NAME_CHARACTERS,
        "TITLE_CHARACTERS": limits.TITLE_CHARACTERS,
        "MESSAGE_CHARACTERS": limits.MESSAGE_CHARACTERS,
        "CLUB_TABLE_SIZES": list(range(2, table["max_seats"] + 1)),
        "CLUB_CODE_PREFIX": founding.CODE_PREFIX,
    }


def test_the_page_offers_every_level_of_bot(server):
    levels = [level for level, _ in on_the_page("tables/seats.ts")["BOT_LEVELS"]]
    (ann,) = server.table(people=1, start=False)
    for level in levels:
        ok(ann.post("/seats", {"bot": level}))
    refused(ann.post("/seats", {"bot": min(levels) - 1}), 422)
    refused(ann.post("/seats", {"bot": max(levels) + 1}), 422)
