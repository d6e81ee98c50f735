"""Names of new games. A game becomes a file in backups and exports, perhaps on another system."""

from domain.language import UserError
from server.stores import check_name


def check_new_name(name: str) -> None:
    from pathvalidate import is_valid_filename  # Slow to import, and most commands create nothing.

    check_name(name)
    if not is_valid_filename(f"{name}.db", platform="universal"):
        raise UserError(
            f'"{name}" cannot name a game, because Windows refuses it for a file: '
            'avoid : * ? " < > | and the names of devices, such as con, aux, nul or com1',
            f"« {name} » ne peut pas nommer une partie, car Windows le refuse pour un fichier : "
            'évitez : * ? " < > | et les noms de périphériques, comme con, aux, nul ou com1',
        )
