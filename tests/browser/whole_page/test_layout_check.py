"""The layout check finds each kind of fault, and passes what is sound."""

import pytest

from tests.support.browser.layout import layout_faults, layout_faults_at_every_size

NARROW = "width: 40px; white-space: nowrap"
BANNER = "position: fixed; inset: 0 0 auto; height: 60px; background: red; pointer-events: none"


@pytest.fixture
def page(browser):
    with browser.new_page(viewport={"width": 320, "height": 568}) as opened:
        yield opened


@pytest.mark.parametrize(
    ("html", "fault"),
    [
        ('<div style="width: 400px; height: 9px"></div>', "the page scrolls sideways"),
        (f'<p style="{NARROW}; overflow: auto">Three of a kind</p>', "scrolls sideways"),
        (f'<p style="{NARROW}; overflow: hidden">Three of a kind</p>', "is clipped by p"),
        ('<button style="position: fixed; top: 560px">Go</button>', "is clipped by the screen"),
        (f'<button>Menu</button><div style="{BANNER}"></div>', "is covered by div"),
        (f'<p style="display: flex"><b style="{NARROW}">Deck of 96</b><b>Pile</b>', "runs into"),
        (f'<button class="button" style="{NARROW}">Three of a kind</button>', "spills out"),
    ],
)
def test_a_fault_is_found(page, html, fault):
    page.set_content(f"<!doctype html>{html}")
    assert fault in " ".join(layout_faults(page))


def test_a_shortened_name_and_what_scrolls_from_under_a_bar_are_sound(page):
    page.set_content(
        f"""<!doctype html>
        <p style="{NARROW}; overflow: hidden; text-overflow: ellipsis"><bdi>A very long name</bdi>
        {"<p>A line</p>" * 40}<p style="position: sticky; bottom: 0; background: red">A bar</p>"""
    )
    assert layout_faults_at_every_size(page) == []


def test_large_text_is_tried_and_undone(page):
    page.set_content('<!doctype html><div style="width: 15rem; height: 9px"></div>')
    assert layout_faults_at_every_size(page) == ["screen, at 200% text: the page scrolls sideways"]
    assert layout_faults(page) == []
