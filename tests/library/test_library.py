import doctest
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import tercet
from tercet import AmbiguousHand, Board, Card, Game, Hand, IllegalMove, Malformed

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("page", ["README.md", "docs/code/library.md"])
def test_the_examples_in_the_docs(page):
    text = (ROOT / page).read_text().replace("```", "")
    test = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert attempted
    assert not failed


def test_every_public_name_is_documented_and_loads_no_server():
    docs = (ROOT / "docs/code/library.md").read_text()
    assert [name for name in tercet.__all__ if f"`{name}" not in docs] == []
    script = "import sys, tercet.client; from tercet import *; Game('set'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"fastapi", "uvicorn", "sqlalchemy", "tercet.hosts", "tercet.tables"} & set(loaded)


@pytest.mark.parametrize(
    "thing", [Card("3gHs"), Board.deal("x", 81), Board(), Hand("q u qu in i n"), Hand("th"), Hand()]
)
def test_things_print_as_they_parse_and_draw_themselves(thing):
    assert type(thing)(str(thing)) == eval(repr(thing)) == thing
    drawn = ElementTree.fromstring(thing._repr_svg_()).findall(".//{*}rect")
    assert len(drawn) == (1 if isinstance(thing, Card) else len(thing))


def test_every_card_parses_back_from_its_name():
    assert all(Card(card.name) == card for card in Board.deal("x", 81))


def test_malformed_illegal_and_ambiguous_are_different_errors():
    game = Game("quiddler", seed="x")
    with pytest.raises(Malformed, match="source"):
        game.play(0, {"type": "draw"})
    with pytest.raises(IllegalMove, match="not your turn"):
        game.play(1, {"type": "draw", "source": "deck"})
    with pytest.raises(Malformed, match="no seat -1"):
        game.view(-1)
    with pytest.raises(Malformed, match="2 to 8"):
        Game("quiddler", 1)
    with pytest.raises(AmbiguousHand):
        Hand("quiet")


def test_a_seed_deals_as_it_does_at_a_table(server):
    for game, field in (("set", "board"), ("quiddler", "hand")):
        shown = server.table(game=game, seed="same")[0].view()[field]
        assert list(getattr(Game(game, seed="same").view(0), field)) == shown


def test_clocks_run_out_when_told_to_wait():
    game = Game("set", call=True, mistake="point")
    game.play(0, {"type": "call"})
    game.wait(4.9)
    assert game.view().caller == 0
    game.wait(0.2)
    assert (game.view().caller, game.view().scores) == (None, (-1, 0))
