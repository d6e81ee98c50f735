import pytest

from domain.language import UserError
from domain.scenario import parse_toml


@pytest.mark.parametrize(
    "typed", ['```toml\r\nname = "Guerre"\r\n```\r\n', "```\nname\xa0= « Guerre »\n``` ", "name = “Guerre”"]
)
def test_a_scenario_pasted_from_a_chat_reads_like_a_clean_one(typed):
    assert parse_toml(typed.encode()) == {"name": "Guerre"}


def test_a_fence_inside_valid_text_is_kept():
    assert parse_toml(b'story = """\n```\n"""') == {"story": "```\n"}


def test_a_fence_does_not_shift_the_line_of_an_error():
    with pytest.raises(UserError, match="line 3"):
        parse_toml(b'```toml\nname = "x"\nzones = ?\n```')
