"""Matching a corrected text's lines with the old ones, whose dice they inherit."""

from collections import defaultdict, deque
from difflib import SequenceMatcher
from itertools import islice, product

from domain.commands import (
    TransmissionReceived,
)
from domain.lines import command_lines
from domain.text import fold, split_lines

_LINES_COMPARED = 40  # A bound on the work: real corrections touch a few lines.


def line_keys_for(old: TransmissionReceived, text: str) -> tuple[int, ...]:
    """For each new line, the old line whose dice it takes, or 0: moving or padding re-rolls nothing."""
    old_lines, new_lines = (_orders_by_index(whole) for whole in (old.text, text))
    taken: dict[int, int] = {}
    same_text: dict[str, deque[int]] = defaultdict(deque)
    for index, line in old_lines.items():
        same_text[line].append(index)
    for index, line in list(new_lines.items()):
        if same_text[line]:
            taken[index] = same_text[line].popleft()
            del new_lines[index], old_lines[taken[index]]
    pairs = product(islice(new_lines, _LINES_COMPARED), islice(old_lines, _LINES_COMPARED))
    for new, old_index in sorted(pairs, key=lambda it: -_likeness(new_lines[it[0]], old_lines[it[1]])):
        if new not in taken and old_index in old_lines:
            taken[new] = old_index
            del old_lines[old_index]
    old_keys = old.line_keys or range(1, len(split_lines(old.text)) + 1)
    return tuple(old_keys[taken[index]] if index in taken else 0 for index in range(len(split_lines(text))))


def _orders_by_index(text: str) -> dict[int, str]:
    return {line.number - 1: fold(line.text.partition("#")[0]) for line in command_lines(text)}


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one[:200], other[:200]).ratio()
