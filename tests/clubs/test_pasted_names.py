import csv
import io
from random import Random

import pytest

from tercet.clubs.pasted_names import PastedName, read_names

THREE = ["Ada Lovelace", "Grace Hopper", "Alan Turing"]
GIVEN = ["Ada", "Zoë", "Jean-Luc", "Mary Ann", "美咲", "Олег", "D'Arcy", "Li", "Sam", "Noor"]
FAMILY = [f"{start}{end}" for start in ("O'", "Mac", "Ng", "Ál") for end in "aeiou"]


def read(text, existing=()):
    return [(person.name, person.doubt) for person in read_names(text, existing)]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffAda Lovelace\r\n\r\n  Grace\u00a0 Hopper\t\r\nAlan Turing\u200b\r\n",
        "Name\n1. Ada Lovelace\n2) Grace Hopper\n3.\tAlan Turing\n4.",
        "• Ada Lovelace\n- Grace Hopper\n-----\n* Alan Turing",
        "1\tAda Lovelace\tada@example.org\n2\tGrace Hopper\t7B\n3\tAlan Turing\t\n\t\t",
        "Lovelace, Ada\nHopper, Grace\nTuring, Alan",
        "Name\nLovelace, Ada\nHopper, Grace\nTuring, Alan",
        "Surname, Name\nLovelace, Ada\nHopper, Grace\nTuring, Alan",
        "Ada Lovelace, Grace Hopper and Alan Turing",
        "Lovelace, Ada; Hopper, Grace; Turing, Alan;",
        'ID,Student name,Notes\n1,"Lovelace, Ada","a;\nb"\n2,Grace Hopper,\n,,\n3,Alan Turing,x',
        "Last name;Class;First name\nLovelace;Red;Ada\nHopper;Red;Grace\nTuring;Blue;Alan",
        "Name\tHouse\n1.\tAda Lovelace\tRed\nName\tHouse\nGrace Hopper\tRed\nAlan Turing",
    ],
)
def test_a_clear_list_raises_no_doubt(text):
    assert read(text) == [(name, None) for name in THREE]


@pytest.mark.parametrize(
    "text",
    [
        "Class 7B\nAda Lovelace\nGrace Hopper\nAlan Turing",
        "Owls\n1. Ada Lovelace\n2. Grace Hopper\n3. Alan Turing",
        "Owls,,\nName,Email\nAda Lovelace,\nGrace Hopper,\nAlan Turing,",
        "Coming today:\nAda Lovelace, Grace Hopper, Alan Turing",
    ],
)
def test_a_title_is_asked_about(text):
    title, *people = read(text)
    assert title[1] == "heading"
    assert people == [(name, None) for name in THREE]


def test_an_unclear_line_comes_with_its_other_readings():
    assert read_names("Ada, Grace", ()) == [
        PastedName("Grace Ada", "comma", ("Ada, Grace", "Ada Grace", "Ada\nGrace"))
    ]
    assert read_names("Ada\tGrace", ()) == [
        PastedName("Ada Grace", "columns", ("Grace Ada", "Ada", "Grace", "Ada\nGrace"))
    ]


def test_a_row_that_does_not_fit_its_header_is_asked_about():
    assert read("Name,Email\n,ada@example.org\nHopper, Grace,g@example.org") == [
        ("ada@example.org", "columns"),
        ("Hopper", "columns"),
    ]


def test_two_of_one_name_are_asked_about_in_any_letter_case():
    assert read("Sam\nZoe\u0308\nSAM", ["ZOË"]) == [
        ("Sam", None),
        ("Zoë", "on_roster"),
        ("SAM", "repeated"),
    ]


def test_odd_names_stay_text():
    names = ["=SUM(A1)", "<b>", '"Ace" Jones', '"Bo', "Player", "-x-", "🦊", "x" * 200_000]
    assert read("\n".join(names)) == [(name, None) for name in names]
    assert read("King, Martin, Jr.") == [("Martin King Jr.", "comma")]


def test_any_export_of_a_roster_gives_its_people():
    for count in range(2, 201):
        rng = Random(count)
        people = rng.sample([(given, family) for given in GIVEN for family in FAMILY], count)
        columns = [*rng.choice([["Name"], ["Pupil"], ["First name", "Surname"]]), "Email", "ID"]
        rng.shuffle(columns)
        text = io.StringIO()
        sheet = csv.DictWriter(
            text,
            columns,
            extrasaction="ignore",
            delimiter=rng.choice(",;\t"),
            quoting=rng.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
        )
        sheet.writeheader()
        for number, (given, family) in enumerate(people):
            names = {"Name": f"{given} {family}", "Pupil": f"{family}, {given}"}
            parts = {"First name": given, "Surname": family}
            sheet.writerow(names | parts | {"Email": f"{number}@example.org", "ID": number})
            text.write(rng.choice(["", "", "\r\n"]))
        assert read(text.getvalue()) == [(" ".join(person), None) for person in people]


def test_any_text_gives_tidy_names():
    pieces = [*'\n\n\t,;" -•1.', "Ada", "Name", "Surname", "and ", "Jr", "a@b.c", "\0"]
    for seed in range(3000):
        text = "".join(Random(seed).choices(pieces, k=seed % 16))
        for person in read_names(text, ()):
            assert person.name == " ".join(person.name.split()) != "", text


@pytest.mark.parametrize("fragment", ["a@", "a@a.", "\u0301\u0316"])
def test_a_long_run_of_one_fragment_is_one_line(fragment):
    assert len(read_names(fragment * 30_000 + " x", ())) == 1
