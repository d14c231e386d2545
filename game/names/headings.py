"""What a heading says about its column."""

import re
import unicodedata
from enum import Enum, auto

SEARCHED_ROWS = 50


class Kind(Enum):
    NAME = auto()  # Alone it is the whole name; beside a first or last name, it is the other part.
    FULL_NAME = auto()
    FIRST_NAME = auto()
    LAST_NAME = auto()
    PERSON = auto()
    USER = auto()  # Taken only where there is no real name.
    TICKETS = auto()
    OTHER = auto()  # A heading, but not of the entrants' names.


def folded(text: str) -> str:
    """Lower-case words, without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare))


def _any_of(words: str) -> str:
    return "(?:" + "|".join(folded(word).replace(" ", " ?") for word in words.split(",")) + ")"


_NAME = _any_of(
    "name, names, namen, nom, noms, nombre, nombres, nome, nomi, nomes, naam, navn, namn, nazwa,"
    "imię, jméno, név, isim, όνομα, имя, имена, ім'я, кличка, 姓名, 名字, 名前, 氏名, 名称, 名稱,"
    "이름, 성명, الاسم, שם, नाम"
)
_ENTRANT = _any_of(
    "horse, student, pupil, participant, player, runner, racer, entrant, contestant, competitor,"
    "member, attendee, employee, guest, person, people, child, children, pferd, pferde, schüler,"
    "teilnehmer, cheval, chevaux, élève, caballo, alumno, estudiante, participante, cavallo,"
    "cavalo, aluno, paard, лошадь, ученик, участник, 学生, 马名, 馬名"
)
_FULL_NAME = _any_of(
    "full name, full names, display name, your name, first and last name, name and surname,"
    "what is your name, what's your name, nom complet, nombre completo, nome completo,"
    "nombre y apellidos, imię i nazwisko, фио"
)
_FIRST_NAME = _any_of("first name, given name, forename, vorname, prénom, voornaam, förnamn")
_LAST_NAME = _any_of(
    "last name, family name, surname, nachname, familienname, nom de famille, apellido, cognome,"
    "sobrenome, achternaam, efternamn, nazwisko, фамилия"
)
_OTHER = _any_of(
    "id, number, lane, team, class, group, age, e mail, email address, phone, score, points,"
    "colour, color, owner, jockey, trainer, date, timestamp, notes"
)
_WHOSE = rf"(?:{_ENTRANT} ?s? ?)?"
_PATTERNS = {
    Kind.NAME: rf"{_NAME}",
    Kind.FULL_NAME: rf"{_WHOSE}(?:{_FULL_NAME}|{_NAME})|{_NAME}(?: \w{{2,3}}){{1,2}} {_ENTRANT}s?",
    Kind.FIRST_NAME: rf"{_WHOSE}{_FIRST_NAME}s?|first",
    Kind.LAST_NAME: rf"{_WHOSE}{_LAST_NAME}s?|last",
    Kind.PERSON: rf"{_ENTRANT}s?",
    Kind.USER: r"(?:\w+ ){0,2}(?:user ?name|nick ?name|screen name|handle|gamertag)s?",
    Kind.TICKETS: r"tickets|entries|weight",
    Kind.OTHER: rf"{_OTHER}|(?:{_OTHER}|{_ENTRANT}) (?:id|name)",
}
_ANY_HEADING = "|".join(f"(?P<{kind.name}>{form})" for kind, form in _PATTERNS.items())
_LONGEST = 60
_COULD_BE_A_NAME = _any_of("horse, player, runner, racer, guest, child, first, last, nom, nome")
# Rows that spreadsheets and gradebooks add to the people.
SUMMARY = re.compile(r"(?i)(?:grand |sub)?totals?:?|average|points possible|student, test")
_NO_WORD = re.compile(r"(?i)[\W\d_]*|[^\s@]+@\S+|n/?a|tb[acd]|dn[fs]|none|yes|no|true|false")


def kind_of(cell: str) -> Kind | None:
    words = folded(re.sub(r"(?<=.)\(.*\)", "", cell)) if len(cell) <= _LONGEST else ""
    found = re.fullmatch(_ANY_HEADING, words)
    return Kind[found.lastgroup or ""] if found else None


def heads_names(cell: str) -> bool:
    return kind_of(cell) not in (None, Kind.TICKETS, Kind.OTHER)


def surely_heads_names(cell: str) -> bool:
    return heads_names(cell) and not re.fullmatch(_COULD_BE_A_NAME, folded(cell))


def heads_photos(cell: str) -> bool:
    return (
        re.fullmatch("(?:photo|foto|picture|image|avatar)s?", folded(cell[:_LONGEST])) is not None
    )


def is_wordy(cell: str) -> bool:
    """Whether it could be a name, rather than a number, a date, an address or an answer."""
    return not _NO_WORD.fullmatch(cell)
