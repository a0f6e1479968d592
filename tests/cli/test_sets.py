"""`tercet set`."""

import subprocess
from importlib.metadata import version
from xml.etree import ElementTree

import pytest

from tests.support.commands import answers, refusal
from tests.support.server import TERCET
from tests.support.sets import CAP

ONE_SET = [{"sets": [["2pho", "1red", "3gfs"]]}]
IN_WORDS = ["two purple striped ovals", "1 red open diamond", "3 green filled squiggles", "1rfo"]


def test_the_real_command_answers_in_the_fixed_shape():
    command = [*TERCET, "set", "solve", "1RFO", "2rfo", "3rfo", "--json"]
    assert subprocess.check_output(command) == b'{"sets": [["1rfo", "2rfo", "3rfo"]]}\n'


@pytest.mark.parametrize(
    "cards",
    [
        "2PHO 1red 3gfs 1rfo",
        "2pho,1red;3gfs, 1rfo",
        ", ".join(IN_WORDS),
        " ".join(f"'{card}'" for card in IN_WORDS),
        "Ovals Shaded Violet 2; a hollow red diamond; squiggles solid green three and 1rfo",
    ],
)
def test_cards_are_read_as_people_type_them(tercet, cards):
    assert answers(tercet(f"set solve {cards} --json")) == ONE_SET


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(IN_WORDS),
        "\ufeff" + "\r\n\r\n".join(IN_WORDS).upper() + "\r\n,,,\r\n",
        '"2pho";"1red"\n"3gfs"\t"1rfo"',
        "Number,Colour,Shading,Shape\n2,purple,striped,oval\n1,red,open,diamond\n3,green,solid,wave",
        "Game 2\n\n2pho 1red 3gfs",
    ],
)
def test_files_are_read_as_editors_and_spreadsheets_save_them(tercet, text):
    assert answers(tercet("set solve --file board --json", board=text.encode())) == ONE_SET
    assert answers(tercet("set solve --file - --json", text.encode())) == ONE_SET


def test_a_skipped_title_is_named(tercet):
    *_, errors = tercet("set solve --file board", board=b"Monday\n1rfo")
    assert errors == "board, line 1: skipped “Monday” as a title.\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1rfx\n2rfo", "line 1: “1rfx” is not a card. A code such as 2pho gives number"),
        ("1rfo\n\n2 pink solid ovals", "line 3: “pink” is not a card, nor a number"),
        ("1rfo\none solid red oval", "line 2: 1rfo (one red solid oval) is repeated"),
        ("two red ovals, 1rfo", "“two red ovals” is ambiguous: it has no shading (solid, striped"),
        ("two red ovals 1rfo", "“two red ovals” is ambiguous"),
        ("2 red green ovals", "has a second colour"),
        ("1rfo\n#N/A,red,solid,oval", "line 2: “#n” is not a card"),
        ("Monday", "line 1: “monday” is not a card"),
        ("\n", "There are no cards in board"),
    ],
)
def test_a_bad_card_is_named_with_its_line(tercet, text, cause):
    assert cause in refusal(tercet("set solve --file board --json", board=text.encode()))


def test_solve_for_people(tercet):
    assert tercet(f"set solve {CAP}")[:2] == (0, "No set among 20 cards.\n")
    _, output, _ = tercet("set solve 1rfo 2rfo 3rfo")
    assert output.startswith("One set among 3 cards.")
    assert output.split()[-3:] == ["●●●", "3rfo", "number"]


def test_odds_repeat_from_a_seed_in_the_fixed_shape(tercet):
    (first,), (again,), (other,) = (
        answers(tercet(f"set odds --games 500 --seed {seed} --json")) for seed in (1, 1, "x")
    )
    assert first == again != other
    assert list(first) == ["games", "fresh", "in_play", "never_extra", "leftover"]
    assert list(first["fresh"]) == list(first["in_play"]) == ["12", "15"]
    assert sum(first["leftover"].values()) == pytest.approx(1)


@pytest.mark.parametrize("games", [1, 300])
def test_odds_for_people_stand_beside_the_booklets_and_are_drawn(tercet, tmp_path, games):
    _, output, _ = tercet(f"set odds --games {games} --plot odds.svg")
    assert all(text in output for text in ("33:1", "2,500:1", "95% interval", "Cards left"))
    assert ElementTree.parse(tmp_path / "odds.svg").find("{*}polyline") is not None
    assert "odds.svg" in refusal(tercet("set odds --plot odds.png"))


def test_version_completion_and_examples(tercet):
    assert tercet("--version")[:2] == (0, f"tercet {version('tercet')}\n")
    assert "--install-completion" in tercet("--help")[1]
    assert "TERCET_BACKUP_FOLDER" in tercet("--help")[1]
    for command in ("serve", "set solve", "set odds", "quiddler solve", "words check", "arena"):
        assert f"tercet {command} " in tercet(f"{command} --help")[1].partition("Examples:")[2]


def test_a_worksheet_and_its_key_can_be_made_again_from_the_number_on_it(tercet, tmp_path):
    (first,) = answers(tercet("set worksheet --level four-sets --json"))
    sheet, key = ((tmp_path / first[name]).read_text("utf-8") for name in ("sheet", "key"))
    assert f"Sheet {first['seed']}" in sheet
    assert ("Answer key" in sheet, "Answer key" in key) == (False, True)
    _, said, _ = tercet(f"set worksheet --level four-sets --seed {first['seed']} --out again.html")
    assert "again.html and again-key.html" in said
    assert (tmp_path / "again.html").read_text("utf-8") == sheet
    assert (tmp_path / "again-key.html").read_text("utf-8") == key


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ("--seed ../up", "A seed is"),
        ("--seed ' '", "A seed is"),
        ("--out sheet.pdf", "call it sheet.html"),
        ("--out nowhere/sheet.html", "Cannot write"),
        ("--level hard", "third-card"),
    ],
)
def test_a_worksheet_that_cannot_be_written_says_why(tercet, tmp_path, options, why):
    assert why in refusal(tercet(f"set worksheet {options}"))
    assert list(tmp_path.iterdir()) == []
