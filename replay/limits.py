"""How much one command may hold. Each limit is far above what a real game brings."""

from collections.abc import Sequence

from domain.language import UserError
from domain.text import split_lines
from replay.wording import TEXT

MAX_TEXT_CHARACTERS = 100_000
MAX_TEXT_LINES = 2_000
MAX_NOTE_CHARACTERS = 2_000
MAX_FACES = 5_000


class TooLarge(UserError):
    pass


def _storable(text: str) -> str:
    """JSON and command lines can carry lone surrogates, which UTF-8 cannot."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def checked_text(text: str) -> str:
    if len(text) > MAX_TEXT_CHARACTERS or len(split_lines(text)) > MAX_TEXT_LINES:
        raise TooLarge(TEXT("limits.transmission", lines=MAX_TEXT_LINES, characters=MAX_TEXT_CHARACTERS))
    return _storable(text)


def checked_note(text: str) -> str:
    if not text.strip():
        raise UserError(TEXT("limits.empty_text"))
    if len(text) > MAX_NOTE_CHARACTERS:
        raise TooLarge(TEXT("limits.note", most=MAX_NOTE_CHARACTERS))
    return _storable(text.strip())


def checked_faces(faces: Sequence[int]) -> tuple[int, ...]:
    if len(faces) > MAX_FACES:
        raise TooLarge(TEXT("limits.dice", most=MAX_FACES))
    for place, face in enumerate(faces, 1):
        if not 1 <= face <= 6:
            raise UserError(TEXT("limits.face", place=place, face=face))
    return tuple(faces)
