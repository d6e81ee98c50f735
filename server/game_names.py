"""Names of new games. Even one in a database becomes a file, in backups and exports."""

from domain.language import UserError
from server.stores import check_name
from server.wording import TEXT


def check_new_name(name: str) -> None:
    from pathvalidate import is_valid_filename  # noqa: PLC0415 - 9 ms, for new games only.

    check_name(name)
    if not is_valid_filename(f"{name}.db", platform="auto"):
        raise UserError(TEXT("files.refused_by_windows", name=name))
