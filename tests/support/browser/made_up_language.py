"""A language with accents and 40% longer words, which stands in for Dutch."""

import json
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from tercet.languages import offered, updating
from tests.support.browser.page_code import WEB

LOCALE = "nl-NL"
_NAMES = "Tercet Quiddler Chrome Linux English Deutsch Español Français Nederlands"
_TYPED_BY_TESTS = "Member Player"
_OF_THE_BROWSERS_TIMES = "over minuten uur dag"


@cache
def _script():
    messages = [
        (f"{each.context}\x04{forms[0]}" if each.context else forms[0], forms)
        for each in updating.read(offered.file_of("nl"))
        if each.id and (forms := updating.forms_of(each.id))
    ]
    key_of = (WEB / "src/app/languages/key.js").read_text().replace("export ", "")
    own = Path(__file__).with_suffix(".js").read_text()
    return f"{{ const MESSAGES = {json.dumps(messages)}; {key_of} {own} }}"


def speak(page):
    """From its next load. It must have been opened with `locale=LOCALE`."""
    page.add_init_script(_script())


@contextmanager
def shown(page, *, longer):
    page.evaluate("(longer) => window.madeUpLanguage?.show(longer)", longer)
    yield
    page.evaluate("window.madeUpLanguage?.putBack()")


def untranslated(page):
    words = " ".join((_NAMES, _TYPED_BY_TESTS, _OF_THE_BROWSERS_TIMES)).split()
    return page.evaluate("(words) => madeUpLanguage.untranslated(words)", words)
