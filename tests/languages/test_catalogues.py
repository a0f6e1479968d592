"""The catalogues that ship, and the command that keeps them."""

import asyncio
from itertools import product

import pytest

from tercet.games.lexicon.lexicon import lexicon
from tercet.games.lexicon.rudeness import rude_word_in
from tercet.languages import offered, updating
from tercet.languages.catalogue import language_called
from tercet.languages.names import ANIMALS, BOT_NAMES, MOODS

TRANSLATED = offered.codes()[1:]


def keys(catalogue):
    return {(each.context, *updating.forms_of(each.id)) for each in catalogue if each.id}


def test_each_catalogue_has_the_sources_messages_and_no_fault():
    wanted = keys(updating.template())
    for code in TRANSLATED:
        catalogue = updating.read(offered.file_of(code))
        assert keys(catalogue) == wanted, "Run bin/languages."
        assert list(updating.faults(catalogue)) == []


@pytest.mark.long
@pytest.mark.parametrize("code", ["nl", "de", "fr", "es"])
def test_a_release_is_wholly_translated(code):
    assert [each.id for each in updating.missing(updating.read(offered.file_of(code)))] == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_made_up_names_stay_distinct_and_polite(code):
    language = asyncio.run(language_called(code))
    names = [language.persons_name(" ".join(words)) for words in product(MOODS, ANIMALS)]
    names += map(language.bots_name, BOT_NAMES.values())
    assert len(set(names)) == len(names)
    assert [name for name in names if rude_word_in(name, lexicon())] == []


def faults_in(folder, entry, forms="nplurals=2; plural=(n != 1);"):
    header = f'"Content-Type: text/plain; charset=utf-8\\nPlural-Forms: {forms}\\n"'
    (file := folder / "nl.po").write_text(f'msgid ""\nmsgstr {header}\n\n{entry}', "utf-8")
    return " ".join(updating.faults(updating.read(file)))


@pytest.mark.parametrize(
    "wrong",
    ["Hoi {naam}, <a>kom</a>", "Hoi, <a>kom</a>", "Hoi {name}, kom", "Hoi {name}, </a>kom<a>"],
)
def test_a_placeholder_or_a_tag_that_does_not_match_is_a_fault(tmp_path, wrong):
    entry = 'msgid "Hi {name}, <a>come</a>"\nmsgstr "%s"'
    assert faults_in(tmp_path, entry % "<a>Kom</a>, {name}") == ""
    assert wrong in faults_in(tmp_path, entry % wrong)


def test_plural_forms_that_do_not_match_are_a_fault(tmp_path):
    entry = 'msgid "{count} card"\nmsgid_plural "{count} cards"\nmsgstr[0] "Eén kaart"\n'
    whole = entry + 'msgstr[1] "{count} kaarten"'
    assert faults_in(tmp_path, whole) == ""
    assert "needs 2 forms" in faults_in(tmp_path, entry + 'msgstr[1] ""')
    assert "Plural-Forms" in faults_in(tmp_path, whole, "nplurals=2; plural=(n > 1);")


def test_a_fifth_language_is_one_file(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(offered, "FOLDER", str(tmp_path))
    monkeypatch.setattr(updating, "template", updating.extraction.messages)
    assert not updating.main(["it", "pl", "pt-BR", "ja", "ar"])
    assert "pt_BR.po: " in capsys.readouterr().out
    assert len(list(tmp_path.iterdir())) == 5
    assert offered.codes() == ("en", "ar", "it", "ja", "pl", "pt-BR")
    with pytest.raises(SystemExit, match="no language"):
        updating.main(["italiano"])
    (tmp_path / "it.po").write_text('msgid "Your turn"\nmsgstring "Tocca a te"\n')
    with pytest.raises(SystemExit, match=r"it\.po cannot be read"):
        updating.main([])
