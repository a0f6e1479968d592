"""`tercet set solve --photo`."""

from tests.support.commands import answers, refusal
from tests.support.photos import BOARD, ITS_SET, doubtful_photo, half_covered_photo, photo_of


def test_a_photo_from_a_file_or_standard_input(tercet):
    expected = [{"cards": BOARD, "sets": [ITS_SET], "doubtful": [], "unread": []}]
    assert answers(tercet("set solve --photo table --json", table=photo_of(*BOARD))) == expected
    assert answers(tercet("set solve --photo - --json", photo_of(*BOARD))) == expected
    assert "\nOne set among 6 cards." in tercet("set solve --photo table")[1]


def test_no_set_is_not_certain_while_a_card_is_doubtful(tercet):
    status, output, _ = tercet("set solve --photo table", table=doubtful_photo())
    assert status == 0
    assert "2gfd?" in output
    assert "Not sure" in output
    assert "No set" not in output


def test_no_set_is_not_certain_while_a_card_is_unread(tercet):
    output = tercet("set solve --photo table", table=half_covered_photo())[1]
    assert "was not read, 8" in output
    assert "Not sure" in output
    assert "No set" not in output


def test_a_photo_with_no_cards_says_so(tercet):
    said = "No cards were found in the photo.\n"
    assert tercet("set solve --photo table", table=photo_of()) == (0, said, "")


def test_bad_input_is_refused_with_its_cause(tercet):
    assert "No such file" in refusal(tercet("set solve --photo gone.jpg"))
    assert "notes. That is not a JPEG" in refusal(tercet("set solve --photo notes", notes=b"1rfo"))
    assert "not both" in refusal(tercet("set solve 1rfo --photo notes"))
