"""A tolerance for answers with decimals, where the source states none."""

import re

from judge.importers.draft import Draft

_DECIMAL = re.compile(r"(?<!\S)-?(?:0|[1-9]\d*)\.(\d+)(?:[eE][-+]?\d+)?(?!\S)")
_USUAL_DIGITS = 6
_EXACT_FROM_DIGITS = 40  # No floating-point type has so many, so the digits are the point.


def guess_tolerance(draft: Draft) -> None:
    answers = "\n".join(case.answer or "" for case in draft.cases)
    digits = max(map(len, _DECIMAL.findall(answers)), default=0)
    if not 0 < digits < _EXACT_FROM_DIGITS:
        return
    # A sample that was rounded to four or five places is itself that far from the truth.
    tolerance = float(f"1e-{digits if digits in (4, 5) else _USUAL_DIGITS}")
    draft.amend(tolerance=tolerance)
    draft.notes.append(
        f"the answers have decimals, so the tolerance is {tolerance:g}; that is a guess, so "
        "check it against the statement, and remove it if the digits must be exact"
    )
