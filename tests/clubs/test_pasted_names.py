import csv
import io
from random import Random

import pytest

from tercet.clubs.pasted_names import read_names
from tests.support.clubs import Club
from tests.support.server import ok

THREE = ["Ada Lovelace", "Grace Hopper", "Alan Turing"]
GIVEN = ["Ada", "Zoë", "Jean-Luc", "Mary Ann", "美咲", "Олег", "D'Arcy", "Li", "Sam", "Noor"]
FAMILY = [f"{start}{end}" for start in ("O'", "Mac", "Ng", "Ál") for end in "aeiou"]
GRADEBOOK = """{}
,,,,{}
    {},,,,20.00
"Berg, Ida",11,iberg,5A,18
"Diaz, Leo",12,ldiaz,5A,15
"{}",13,,5A,"""
MARKS = """{}
{},,,12 Jan
{},,,20
Berg,Ida,ida@example.org,18
Diaz,Leo,leo@example.org,15"""
EXPORTS = [
    GRADEBOOK.format(
        "Student,ID,SIS Login ID,Section,Quiz 1 (77)",
        *("Manual Posting", "Points Possible", "Student, Test"),
    ),
    GRADEBOOK.format("Tanuló,Szám,Belépés,Csoport,Teszt 1", "Kézi", "Pontok", "Diák, Próba"),
    GRADEBOOK.format("学生,番号,ログイン,組,小テスト 1", "手動", "配点", "受講生, テスト"),
    MARKS.format("Last Name,First Name,Email Address,Quiz 1", "Date", "Points"),
    MARKS.format("Name,Vorname,E-Mail-Adresse,Test 1", "Datum", "Punkte"),
    MARKS.format("Επώνυμο,Όνομα,Διεύθυνση,Κουίζ 1", "Ημερομηνία", "Βαθμοί"),
]


def read(text, existing=()):
    return [(person.name, person.doubt) for person in read_names(text, existing)]


def ticked(text):
    return [name for name, doubt in read(text) if not doubt]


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
        "Ada Lovelace <ada@example.org>; Grace Hopper <g@example.org>; Alan Turing",
        "Lovelace, Ada; Hopper, Grace; Turing, Alan;",
        'ID,Student name,Notes\n1,"Lovelace, Ada","a;\nb"\n2,Grace Hopper,\n,,\n3,Alan Turing,x',
        "Last name;Class;First name\nLovelace;Red;Ada\nHopper;Red;Grace\nTuring;Blue;Alan",
        "Name\tHouse\n1.\tAda Lovelace\tRed\nName\tHouse\nGrace Hopper\tRed\nAlan Turing",
    ],
)
def test_a_clear_list_has_no_doubt_but_of_its_header(text):
    assert [row for row in read(text) if row[1] != "heading"] == [(name, None) for name in THREE]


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
    assert read(text)[0][1] == "heading"
    assert ticked(text) == THREE


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("export", EXPORTS)
def test_a_school_systems_export_gives_its_people_in_any_language(export, delimiter):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(csv.reader(export.splitlines()))
    assert ticked(text.getvalue()) == ["Ida Berg", "Leo Diaz"]
    assert len(read(text.getvalue())) == len(export.splitlines())


def test_a_member_who_lacks_marks_or_one_detail_is_still_a_person():
    rows = ["Ida Berg,ida@example.org,1,2,3", "Leo Diaz,leo@example.org,4,5,6"] * 2
    text = "\n".join(["Tanuló,Cím,A,B,C", "Mia Roy,mia@example.org,,,", "Bo Li,,7,8,9", *rows])
    assert ticked(text) == ["Mia Roy", "Bo Li", "Ida Berg", "Leo Diaz"]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Ada, Grace", [("Grace Ada", "comma")]),
        ("Ada\tGrace", [("Ada Grace", "columns")]),
        ("Ada\nHopper, Grace\nAlan", [("Ada", None), ("Grace Hopper", "comma"), ("Alan", None)]),
        ("Eesnimi;Perenimi\nIda;Berg", [("Eesnimi Perenimi", "heading"), ("Ida Berg", None)]),
        ("Last Name,First Name,Email", [("First Name Last Name", "heading")]),
        ("Ada\n2026\nAlan", [("Ada", None), ("2026", "columns"), ("Alan", None)]),
    ],
)
def test_an_unclear_row_has_a_doubt(text, rows):
    assert read(text) == rows


def test_lines_of_several_people_are_never_taken_for_one():
    assert ticked("Ada, Grace, Alan\nIda, Leo, Mia\nBo, Sam, Noor") == []
    assert ticked("Ada King, Bo Li\nIda Berg, Leo Diaz\nMia Roy, Sam Fox") == []


def test_the_leader_can_choose_other_columns_than_those_proposed(site):
    leader = Club(site, "Ann").leader
    text = "Name,Known as\nIda Berg,Ann\nLeo Diaz,Lee\n" + "x" * 41 + ",Max"

    def preview(**chosen):
        rows = ok(leader.post("/members/preview", {"text": text, **chosen}))
        assert rows[1]["cells"] == ["Ida Berg", "Ann"]
        return rows[0]["columns"], [row["doubt"] or row["name"] for row in rows]

    assert preview() == ([0], ["heading", "Ida Berg", "Leo Diaz", "too_long"])
    assert preview(columns=[1]) == ([1], ["heading", "on_roster", "Lee", "Max"])
    assert preview(columns=[7]) == ([7], ["heading", "columns", "columns", "columns"])


def test_a_row_that_does_not_fit_its_header_is_asked_about():
    assert read("Name,Email\n,ada@example.org\nHopper, Grace,g@example.org")[1:] == [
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
    for count in range(2, 201, 3):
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
        assert read(text.getvalue())[1:] == [(" ".join(person), None) for person in people]


def test_any_text_gives_tidy_names():
    pieces = [*'\n\n\t,;" -•1.', "Ada", "Name", "Surname", "and ", "Jr", "a@b.c", "\0"]
    for seed in range(3000):
        text = "".join(Random(seed).choices(pieces, k=seed % 16))
        for person in read_names(text, ()):
            assert person.name == " ".join(person.name.split()) != "", text


@pytest.mark.parametrize("fragment", ["a@", "a@a.", "\u0301\u0316"])
def test_a_long_run_of_one_fragment_is_one_line(fragment):
    assert len(read_names(fragment * 30_000 + " x", ())) == 1
