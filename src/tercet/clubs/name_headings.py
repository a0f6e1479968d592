"""Common headings over names. A table is read without them too, but they settle close cases."""

import re
from typing import Literal

Part = Literal["given", "family", "whole", "person"]

_PERSON = "(student|pupil|player|member|child|learner)s?"
_HEADINGS: dict[Part, str] = {
    "given": f"({_PERSON})?(first|(first|given|fore)names?)|vorname|pr[eé]nom|voornaam|förnamn"
    "|fornavn|etunimi|imię|jméno|имя|імя",
    "family": f"({_PERSON})?(last|(last|family|sur)names?)|nachname|familienname|nomdefamille"
    "|apellidos?|cognome|sobrenome|apelido|achternaam|efternamn|e[ft]ternavn|sukunimi|nazwisko"
    "|příjmení|soyad.?|фамилия|прізвище",
    "whole": f"({_PERSON})?(full|display)?names?|nom|nombres?|nome|naam|namn|navn|nimi|фио"
    "|姓名|氏名|名前|이름|الاسم",
    "person": f"{_PERSON}|schüler(in)?|élève|alumn[oa]|estudiante|alun[oa]|leerling|elev",
}


def part_headed(cell: str) -> Part | None:
    word = re.sub(r"[\W_]", "", cell.casefold())
    return next((part for part, known in _HEADINGS.items() if re.fullmatch(known, word)), None)
