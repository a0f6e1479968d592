"""`tercet quiddler solve` and `tercet words check`."""

import subprocess
import sys

import pytest

from tests.support.commands import answers


def test_solve_answers_in_the_fixed_shape(tercet):
    assert answers(tercet("quiddler solve QU,i e/t --json")) == [
        {"score": 16, "words": [["qu", "i", "e", "t"]], "unused": [], "discard": None}
    ]


def test_solve_for_people(tercet):
    _, output, _ = tercet("quiddler solve cat q j --discard --everyday")
    assert output.splitlines() == [
        "c a t q j scores 0",
        "  act        a c t   +13",
        "  (unused)   j       -13",
        "  (discard)  q",
    ]


def test_the_best_score_counts_rude_words_unless_told_otherwise(tercet):
    assert answers(tercet("quiddler solve f u c k --json"))[0]["unused"] == []
    assert answers(tercet("quiddler solve f u c k --json --family"))[0]["unused"]


def test_hands_from_standard_input_as_windows_saves_them(tercet):
    hands = b'\xef\xbb\xbf# Monday\r\nQ U I T E\r\n\r\n,,,\r\n"qu";"i";"t";"e"\r\nin\t\r\n'
    solved = answers(tercet("quiddler solve --file - --json", hands))
    assert [answer["score"] for answer in solved] == [26, 16, -7]


def test_a_word_file_replaces_the_dictionary(tercet):
    words = b'\xef\xbb\xbfMy word list\r\n\r\n "ZQ" \r\nxv,kj\r\n'
    command = "quiddler solve --file hands --words words --json"
    result = tercet(command, hands=b"q z\nj k\nmy\n", words=words)
    assert [answer["score"] for answer in answers(result)] == [29, 21, -9]
    assert "line 1: skipped “My word list”" in result[2]


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        ("quiet", b"", "“qu i e t” or “q u i e t”"),
        ("c a 7", b"", "“7” is not a card"),
        ("a b c d e f g h i j k l", b"", "at most 11 cards"),
        ("", b"", "either cards or --file"),
        ("cat --file -", b"", "either cards or --file"),
        ("--file missing", b"", "Cannot read missing"),
        ("--file -", b"c a t\n\nd 0 g\n", "line 3: “0” is not a card"),
        ("--file -", b"Hands\nc a t\n", "line 1: “Hands” looks like a title"),
        ("--file -", "c a t".encode("utf-16"), "not UTF-8"),
        ("--file -", b"\n", "no hands"),
        ("cat --words -", b"123\n", "no words"),
        ("cat --words - --family", b"cat\n", "--words replaces the dictionary"),
    ],
)
def test_bad_input_is_refused_with_its_cause(tercet, arguments, stdin, cause):
    status, output, errors = tercet(f"quiddler solve {arguments} --json", stdin)
    assert (status, output) == (2, "")
    assert cause in errors


def test_words_check(tercet):
    assert answers(tercet('words check pawn kb Za "can\'t" shit --json')) == [
        {"pawn": True, "kb": False, "Za": True, "can't": False, "shit": True}
    ]
    assert answers(tercet("words check pawn,za --everyday --json")) == [{"pawn": True, "za": False}]


def test_words_check_for_people(tercet):
    _, output, _ = tercet("words check oxen za kb")
    oxen, za, kb = output.splitlines()
    assert oxen.startswith("oxen: a word (ox: a bull")
    assert za == "za: a word, in the full dictionary only (pizza [noun])"
    assert kb.startswith("kb: not a word. It is an abbreviation")


def test_solving_starts_without_the_servers_libraries():
    command = [sys.executable, "-X", "importtime", "-m", "tercet", "quiddler", "solve", "a", "t"]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "numpy._core" in imported
    assert not imported & {"tercet.games.engine.model", "sqlalchemy", "fastapi"}
