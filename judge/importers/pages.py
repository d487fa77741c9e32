"""Text copied from a page of a stdin judge: Nowcoder, Luogu, AtCoder or Codeforces."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from judge.formats.quantities import byte_count, seconds
from judge.formats.writing import is_plain_name
from judge.importers.draft import BLANK, NEEDS_CHECKER, Draft, limits_from, refusal
from judge.model.case import Case
from judge.model.errors import Place, UserError, clip
from judge.styles.stdin import Stdin
from judge.workspace.problem import Problem


@dataclass(frozen=True)
class Layout:
    """Labels are whole lines. Samples are looked for only after `start`."""

    site: str
    input: str
    output: str
    start: str = ""
    explains_each_sample: bool = False


_LAYOUTS = (
    Layout("luogu", r"(?:样例)?输入(?:样例)?\s*#?\s*\d+", r"(?:样例)?输出(?:样例)?\s*#?\s*\d+"),
    Layout(
        "atcoder",
        r"(?:Sample Input|入力例)\s*\d*",
        r"(?:Sample Output|出力例)\s*\d*",
        explains_each_sample=True,
    ),
    Layout("nowcoder", "输入", "输出", start=r"^#*\s*示例\s*\d*|\A"),
    Layout("codeforces", "input", "output", start=r"^#*\s*Examples?\s*$|^(?=input\s*Copy)"),
)
_BUTTON = re.compile(r"\s*(Copy|复制|运行)+\s*")
_HEADING = re.compile(
    r"(#+ )?\s*(示例\s*\d*|(样例|输入输出样例)\s*#?\d*"
    r"|(说明|备注|提示|题解|思路|代码|分析|解析|样例解释|数据范围)"
    r"([:：/].*)?|Notes?|Explanation:?|Codeforces \(c\).*)\s*"
)
_CODE = re.compile(
    r"\s*(```|#include\b|using (namespace|System)|import \w|from \w+ import|def \w+\(|int main\b"
    r"|(public )?class \w+|package \w|.*\binput\(\))"
)
_PROSE = re.compile(r"[\u3040-\u9fff].*[\u3040-\u9fff]{3}|([A-Za-z']+\W+){5}.*[.:]\s*$")
_LETTER = re.compile(r"[^\W\d]")
_TIME = re.compile(
    r"(?:time limit|时间限制|実行時間制限)\D{0,40}?([\d.]+\s*(?:ms|毫秒|秒|seconds?|sec|s))",
    re.IGNORECASE,
)
_MEMORY = re.compile(
    r"(?:memory limit|[空内][间存]限制|メモリ制限)\D{0,40}?([\d.]+\s*(?:[kmg]i?b|\w+bytes|[kmg]))",
    re.IGNORECASE,
)
_INTERACTIVE = re.compile(
    r"is an interactive (problem|task)|是一道\s*交互题|インタラクティブ", re.IGNORECASE
)
_ANY_ANSWER = re.compile(
    r"(print|output) any\b(?! case)|any of them (will be|is) accepted|输出任意一|任意输出一",
    re.IGNORECASE,
)
_ANY_CASE = re.compile(r"(in any case|each letter in any)\b.{0,30}(upper|lower)", re.IGNORECASE)
_TOLERANCE = re.compile(r"(?:error|误差|誤差)[^\n]{0,120}?(?:10\s*\^?\s*\{?|1e)\s*[-−]\s*(\d\d?)")


def import_page(text: str, source: Path) -> Draft | None:
    """None if no site's samples are in the text."""
    if _INTERACTIVE.search(text):
        raise refusal("an interactive problem", source)
    for layout in _LAYOUTS:
        start = re.search(layout.start, text, re.MULTILINE | re.IGNORECASE)
        if start and (samples := _samples(text[start.start() :], layout)):
            draft = Draft(f"a {layout.site.title()} page", _problem(text, layout.site), [])
            for number, (given, after) in enumerate(samples, 1):
                is_open_ended = number == len(samples) or layout.explains_each_sample
                answer, dropped = _answer(after, is_open_ended)
                name = f"sample-{number}"
                if not answer:
                    cause = f"sample {number} has no output"
                    raise UserError(cause, "check that the whole page was copied", Place(source))
                draft.cases.append(Case(name, _joined(given), _joined(answer)))
                if dropped or (number == len(samples) and _is_odd(answer, draft.cases[:-1])):
                    taken = clip("\\n".join(answer), 120)
                    rest = f", leaving out what follows from {clip(dropped)!r}" if dropped else ""
                    draft.notes.append(
                        f"it is ambiguous where the output of {name} ends; took '{taken}'{rest}"
                    )
            draft.notes += _remarks(text, draft.problem)
            return draft
    return None


def _label(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?i)[#* \t]*(?:{name})\s*[:：]?\s*(?:Copy|复制|运行|\s)*[* \t]*")


def _samples(text: str, layout: Layout) -> list[tuple[list[str], list[str]]]:
    """Each sample's input, and every line from its output up to the next sample."""
    is_input, is_output = _label(layout.input).fullmatch, _label(layout.output).fullmatch
    samples: list[list[list[str]]] = []
    for line in text.split("\n"):
        if is_input(line):
            samples.append([[]])
        elif samples and len(samples[-1]) == 1 and is_output(line):
            samples[-1].append([])
        elif samples and not _BUTTON.fullmatch(line):
            samples[-1][-1].append(line)
    return [(_unfenced(pair[0]), _unfenced(pair[1])) for pair in samples if len(pair) == 2]


def _unfenced(lines: list[str]) -> list[str]:
    """Without blank lines around it; and if it is a Markdown block, only that block."""
    lines = "\n".join(lines).strip("\n").split("\n")
    if lines[0].startswith("```") and "```" in lines[1:]:
        return lines[1 : lines.index("```", 1)]
    return lines


def _answer(lines: list[str], is_open_ended: bool) -> tuple[list[str], str]:
    """The output; and the first line left out, if that took a guess."""
    end = next((i for i, line in enumerate(lines) if i and _HEADING.fullmatch(line)), None)
    lines = lines[:end]
    for index, line in enumerate(lines[1:], 1):
        is_unlike = _PROSE.search(line) and not _PROSE.search(lines[0])
        is_past_gap = line.strip() and not lines[index - 1].strip()
        if _CODE.match(line) or is_unlike or (is_past_gap and is_open_ended and end is None):
            return _trimmed(lines[:index]), line.strip()
    return _trimmed(lines), ""


def _is_odd(answer: list[str], earlier: list[Case]) -> bool:
    """Whether the last line of the last output is unlike everything before it."""
    before = "".join([*answer[:-1], *(case.answer or "" for case in earlier)])
    return bool(before and _LETTER.search(answer[-1]) and not _LETTER.search(before))


def _trimmed(lines: list[str]) -> list[str]:
    return "\n".join(lines).rstrip().split("\n") if any(map(str.strip, lines)) else []


def _joined(lines: list[str]) -> str:
    return "".join(line + "\n" for line in _trimmed(lines))


def _problem(text: str, site: str) -> Problem:
    time, memory, tolerance = (sign.search(text) for sign in (_TIME, _MEMORY, _TOLERANCE))
    first_line = text.strip().partition("\n")[0].lstrip("# ")
    is_title = len(first_line) < 80 and not re.search(
        r"[:：]|limit|示例|输入|描述|^Sample|^Example", first_line
    )
    url = re.search(rf"https://[\w.]*{site}\.[\w./-]+", text)
    named = re.search(r"^input:?\s*(\S+\.\w+)\s*\noutput:?\s*(\S+\.\w+)\s*$", text, re.MULTILINE)
    files = named.groups() if named and all(map(is_plain_name, named.groups())) else (None, None)
    return replace(
        BLANK,
        title=first_line if is_title else "",
        url=url[0] if url else "",
        site=site,
        limits=limits_from(
            seconds(time[1]) if time else None, byte_count(memory[1]) if memory else None
        ),
        style=Stdin(*files),
        checker="tokens-any-case" if _ANY_CASE.search(text) else "lines",
        tolerance=10.0 ** -int(tolerance[1]) if tolerance and int(tolerance[1]) else None,
    )


def _remarks(text: str, problem: Problem) -> list[str]:
    any_case = _ANY_CASE.search(text)
    remarks = {
        NEEDS_CHECKER: _ANY_ANSWER.search(text),
        "the page allows any letter case, so the checker is tokens-any-case": any_case,
        f"the page allows an error, so the tolerance is {problem.tolerance}": problem.tolerance,
        "no time limit was found, so the default stands": not _TIME.search(text),
        "no memory limit was found, so the default stands": not _MEMORY.search(text),
        "the limits are those for C and C++; other languages get more": "其他语言" in text,
    }
    return [remark for remark, applies in remarks.items() if applies]
