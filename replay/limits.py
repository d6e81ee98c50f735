"""How much one command may hold. Each limit is far above what a real game brings."""

from collections.abc import Sequence

from domain.language import UserError
from domain.text import split_lines

MAX_TEXT_CHARACTERS = 100_000
MAX_TEXT_LINES = 2_000
MAX_NOTE_CHARACTERS = 2_000
MAX_FACES = 5_000


class TooLarge(UserError):
    pass


def _storable(text: str) -> str:
    """JSON and command lines can carry halves of characters, which UTF-8 cannot."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def checked_text(text: str) -> str:
    if len(text) > MAX_TEXT_CHARACTERS or len(split_lines(text)) > MAX_TEXT_LINES:
        raise TooLarge(
            f"a transmission holds {MAX_TEXT_LINES} lines and {MAX_TEXT_CHARACTERS} characters at most: "
            "split it",
            f"une transmission compte au plus {MAX_TEXT_LINES} lignes et {MAX_TEXT_CHARACTERS} caractères : "
            "scindez-la",
        )
    return _storable(text)


def checked_note(text: str) -> str:
    if not text.strip():
        raise UserError("the text is empty: write a few words", "le texte est vide : écrivez quelques mots")
    if len(text) > MAX_NOTE_CHARACTERS:
        raise TooLarge(
            f"a reason or a note holds {MAX_NOTE_CHARACTERS} characters at most",
            f"un motif ou une note compte au plus {MAX_NOTE_CHARACTERS} caractères",
        )
    return _storable(text.strip())


def checked_faces(faces: Sequence[int]) -> tuple[int, ...]:
    if len(faces) > MAX_FACES:
        raise TooLarge(f"give {MAX_FACES} dice at most", f"donnez au plus {MAX_FACES} dés")
    for place, face in enumerate(faces, 1):
        if not 1 <= face <= 6:
            raise UserError(
                f"die {place} shows {face}: faces run from 1 to 6",
                f"le dé {place} vaut {face} : les faces vont de 1 à 6",
            )
    return tuple(faces)
