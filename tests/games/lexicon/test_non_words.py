import pytest

from tercet.games.lexicon.lexicon import Written, lexicon


@pytest.mark.parametrize(
    "spelling",
    [
        "London",
        "Paris",
        "James",
        "Mary",
        "Spain",
        "Texas",
        "Monday",
        "iPhone",
        "Ada",
        "Vedic",
        "Americans",
    ],
)
def test_a_name_is_known_with_its_capitals(spelling):
    assert lexicon().written_as(spelling.lower()) == Written("name", spelling)


@pytest.mark.parametrize(
    "word",
    ["usa", "etc", "kb", "kcal", "ls", "ms", "ps", "ssh", "tv", "mph", "feb", "mr", "dvds", "NASA"],
)
def test_an_abbreviation_is_known_and_refused(word):
    assert lexicon().written_as(word).kind == "abbreviation"
    assert not lexicon().has(word)


@pytest.mark.parametrize("text", ["baker", "china", "sat", "us", "zzzzq", "", "é", "z" * 99])
def test_an_ordinary_word_or_nonsense_is_neither(text):
    assert lexicon().written_as(text) is None
