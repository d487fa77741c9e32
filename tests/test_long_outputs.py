import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.formats import long_text
from judge.styles.compare_text import TEXT_CHECKERS
from judge.styles.stdin import Stdin

ROWS = 300_000
ANSWER = "".join(f"{row}\n" for row in range(ROWS))


@pytest.mark.parametrize("checker", TEXT_CHECKERS)
def test_a_late_mistake_is_found_and_pictured_without_listing_every_line(checker):
    output = ANSWER.replace(f"\n{ROWS - 500}\n", "\nx\n")
    tracemalloc.start()
    try:
        mismatch = Stdin().compare(checker, None, ANSWER, output)
        picture = Stdin().output_picture("actual", output, mismatch.in_output)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert mismatch.in_output == (ROWS - 500, 0)
    assert picture.lines[picture.mark[0]] == "x"
    assert picture.rows_above + picture.mark[0] == ROWS - 500
    assert picture.rows_above + len(picture.lines) + picture.rows_below == ROWS
    assert peak < len(ANSWER)


@given(st.text("a \n", max_size=12), st.integers(1, 4), st.integers(0, 5))
def test_the_size_of_a_piece_changes_nothing(text, size, row):
    lines = text.split("\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(long_text, "_PIECE", size)
        assert list(long_text.words_from(text, 0)) == text.split()
        trimmed = [line.rstrip() for line in text.rstrip().splitlines()]
        assert list(long_text.lines_from(text, 0)) == trimmed
        above = lines[: min(row, len(lines) - 1)]
        assert long_text.row_start(text, row) == sum(len(line) + 1 for line in above)
        assert long_text.common_length(text + "x", text + "y") == len(text)
