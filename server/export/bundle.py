"""Joining the pages' modules into one classic script: browsers load no module from `file://`."""

import re
from pathlib import Path

from server.web.pages.sources import script_at

_IMPORT = re.compile(r'^import \{([^}]*)\} from "([^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:function\*?|class|const) ([\w$]+))", re.MULTILINE)
_OTHER_FORMS = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


def bundled(entry: Path) -> str:
    """Each module keeps its own scope, and comes after those that it imports."""
    numbers: dict[Path, int] = {}
    scripts: list[str] = []

    def include(module: Path) -> int:
        if module not in numbers:
            source = _IMPORT.sub(
                lambda found: _binding(found[1], include((module.parent / found[2]).resolve())),
                script_at(module),
            )
            exported = ", ".join(_EXPORT.findall(source))
            source = _EXPORT.sub("", source)
            if other := _OTHER_FORMS.search(source):
                raise ValueError(f"{module}: only named imports and exported declarations bundle: {other[0]}")
            numbers[module] = len(numbers)
            scripts.append(
                f"const module{numbers[module]} = (() => {{\n{source}\nreturn {{ {exported} }};\n}})();"
            )
        return numbers[module]

    include(entry.resolve())
    return "\n".join(['"use strict";', *scripts, ""])


def _binding(names: str, module: int) -> str:
    return f"const {{{names.replace(' as ', ': ')}}} = module{module};"
