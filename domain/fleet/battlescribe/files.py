"""Opening a BattleScribe file, zipped or not, within limits."""

import io
import re
import zipfile
import zlib
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from domain.language import UserError
from domain.text import decode

MAX_MEGABYTES = 10
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_DEPTH = 100
MAX_ELEMENTS = 200_000

_SUFFIXES = (".ros", ".cat", ".gst", ".xml")
_DECLARATION = re.compile(r"\A[\s\ufeff]*(<\?xml[^>]*\?>)?")


class FileError(UserError):
    def __init__(self, name: str, en: str, fr: str) -> None:
        super().__init__(f"{name}: {en}", f"{name} : {fr}")


def open_file(name: str, data: bytes) -> Element:
    """The root element: a `roster`, `catalogue` or `gameSystem`. Tags lose their namespace."""
    if len(data) <= MAX_BYTES and data.startswith(b"PK"):
        data = _unzip(name, data)
    if len(data) > MAX_BYTES:
        raise FileError(
            name,
            f"larger than {MAX_MEGABYTES} MB, the limit for a BattleScribe file, zipped or not",
            f"dépasse {MAX_MEGABYTES} Mo, la limite pour un fichier BattleScribe, compressé ou non",
        )
    root = _parse(name, decode(data))
    if root.tag not in ("roster", "catalogue", "gameSystem"):
        raise FileError(
            name,
            "not a BattleScribe roster, catalogue or game system",
            "ce n'est ni une liste, ni un catalogue, ni un système de jeu BattleScribe",
        )
    return root


def _unzip(name: str, data: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [
                member
                for member in archive.infolist()
                if member.filename.lower().endswith(_SUFFIXES) and not member.filename.startswith("__MACOSX")
            ]
            if len(members) != 1:
                raise FileError(
                    name,
                    f"the archive must hold one .ros, .cat or .gst file, and holds {len(members)}",
                    f"il faut un seul fichier .ros, .cat ou .gst dans l'archive, et non {len(members)}",
                )
            # Only deflate is unpacked a piece at a time, so only it can be stopped at the limit.
            if members[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise NotImplementedError
            with archive.open(members[0]) as member:
                return member.read(MAX_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError):
        raise FileError(
            name,
            "the zip archive is damaged, encrypted or unusually packed; save it again from BattleScribe",
            "l'archive zip est abîmée, chiffrée ou inhabituelle ; réenregistrez-la depuis BattleScribe",
        ) from None


def _parse(name: str, text: str) -> Element:
    # The text is already decoded, and an editor may have left the declared encoding wrong.
    text = _DECLARATION.sub(lambda found: "\n" * found[0].count("\n"), text)
    open_elements: list[Element] = []
    count = 0
    try:
        for step, element in iterparse(io.StringIO(text), ("start", "end"), forbid_dtd=True):
            if step == "end":
                open_elements.pop().tag = element.tag.rpartition("}")[2]
                continue
            open_elements.append(element)
            count += 1
            if len(open_elements) > MAX_DEPTH or count > MAX_ELEMENTS:
                raise FileError(
                    name,
                    f"more than {MAX_ELEMENTS} XML elements, or nested more than {MAX_DEPTH} deep",
                    f"plus de {MAX_ELEMENTS} éléments XML, ou plus de {MAX_DEPTH} niveaux d'imbrication",
                )
    except DefusedXmlException:
        raise FileError(
            name,
            "it declares a DOCTYPE, which BattleScribe files never do",
            "il déclare un DOCTYPE, ce que ne fait aucun fichier BattleScribe",
        ) from None
    except ParseError as error:
        line = error.position[0]
        raise FileError(name, f"not valid XML at line {line}", f"XML incorrect à la ligne {line}") from None
    root: Element = element
    return root
