"""Text copied from a LeetCode page, English or Chinese; and leetgo's testcases.txt."""

import json
import re
from dataclasses import replace
from pathlib import Path

from judge.formats.literals import LiteralError, leading_value, parse_arguments
from judge.importers.draft import BLANK, NEEDS_CHECKER, Code, Draft, refusal
from judge.importers.inference import Example, infer_function, require_known_types
from judge.model.case import Case
from judge.model.errors import Place, UserError, clip
from judge.model.signature import ValueType, to_json
from judge.styles.design import Design
from judge.styles.function import Function
from judge.styles.values import conform

_LABEL = r"^[ \t>*]*(?:{0})(?:[ \t*]*[:：][ \t*]*|[ \t*]*$|[ \t]+(?=\[))"
_INPUT = re.compile(_LABEL.format("Input|输入"), re.MULTILINE | re.IGNORECASE)
_OUTPUT = re.compile(
    _LABEL.format("Output|输出|返回值") + r"|[ \t](?:Output|输出)[:：]",
    re.MULTILINE | re.IGNORECASE,
)
_INLINE_EXAMPLE = re.compile(r"(?m)^(Input|输入)\s*[:：][ \t]*\S.*\n+(Output|输出)\s*[:：][ \t]*\S")
_ARGUMENTS = re.compile(r'\s*(\w+\s*=\s*[-\w\["]|\[\s*")')
_ANY_ORDER = re.compile(
    r"\b(return|answer|output|result)[^.]*\b(any|arbitrary)\s+order"
    r"|\bany\s+order[^.]*\b(accepted|acceptable|fine)"
    r"|order\s+of\s+[^.]*(output|answer|result|return)[^.]*(not|n't)\s+(matter|important)"
    r"|(返回|答案|输出|结果)[^。\n]*(任意|任何)\s*的?\s*顺序|(任意|任何)\s*的?\s*顺序[^。\n]*(返回|输出|给出)"
    r"|不考虑[^。\n]*顺序|顺序[^。\n]*不重要",
    re.IGNORECASE,
)
_GROUPS = re.compile(
    r"subsets|triplets|quadruplets|combinations|anagrams|\bgroups?\b|critical connections"
    r"|子集|[三四]元组|组合|分组|异位词",
    re.IGNORECASE,
)
_SEQUENCES = re.compile(r"permutations|coordinates|\bpaths\b|全排列|坐标|路径", re.IGNORECASE)
_ANY_ANSWER = re.compile(
    r"\breturn\s+any\b(?!\s+order)"
    r"|\bany\s+(valid|of\s+them|such|one\s+of\s+them)\b[^.]*(accept|return)"
    r"|any\s+valid\s+answer|(also|would\s+be|will\s+be)\s+(be\s+)?(accepted|acceptable)"
    r"|also\s+(a\s+)?(valid|correct)\s+answer|another\s+(accepted|valid)\s+answer"
    r"|返回[^。\n]{0,12}(任意|任何)\s*一|返回任一|同样是符合题意|也是[^。\n]{0,6}(正确|有效)的?答案",
    re.IGNORECASE,
)
_HIDDEN = {
    r"is an interactive problem|交互式?(问)?题": "an interactive problem",
    r"(pre-?defined|given an?|provided|following|using the) API\b|API is already defined"
    r"|预先定义好的接口|调用[^。\n]{0,40}接口": "a problem with a hidden API",
    r"is not passed as a parameter|不作为参数": "a problem with hidden input",
}
_CHECKER_SKELETON = '''"""Return True if the output is right, or else say what is wrong."""


def check(input, output, answer, arguments):
    # input:     the arguments before the call, by name
    # arguments: the same, after the call
    # output:    what the solution returned
    # answer:    the example's output, as the page words it
    raise NotImplementedError("write this checker")
'''


def is_function_page(text: str, code: Code | None) -> bool:
    blocks, methods = _blocks(text), code.methods if code else []
    has_method = any(method.owner == "Solution" and method.name != "main" for method in methods)
    is_site = _INLINE_EXAMPLE.search(text) or "返回值" in text or _is_leetgo(text)
    return any(has_method or is_site or _ARGUMENTS.match(given) for given, _ in blocks)


def _is_leetgo(text: str) -> bool:
    return text.lstrip().startswith(("input:", "target_case"))


def _blocks(text: str) -> list[tuple[str, str]]:
    """Each example's input, and all that follows its output label."""
    pieces = _INPUT.split(re.sub(r"^(复制|```\w*)[ \t]*$", "", text, flags=re.MULTILINE))[1:]
    halves = (_OUTPUT.split(piece, maxsplit=1) for piece in pieces)
    return [(half[0], half[1]) for half in halves if len(half) == 2]


def _example(number: int, given: str, after: str, source: Path) -> Example:
    try:
        arguments = parse_arguments(given.strip().strip("`"))
        if not arguments:
            raise LiteralError("it is empty", given, 0)
    except LiteralError as error:
        cause = f"cannot read the input of example {number}: {error}"
        raise UserError(cause, "write it as name = value, or remove it", Place(source)) from None
    line = after.strip().partition("\n")[0].strip("` ")
    try:
        value, rest = leading_value(after.strip().lstrip("`"))
    except LiteralError:
        return Example(arguments, line, is_prose=bool(line))
    is_remark = re.match(r"[ \t`.。]*(\n|$|[(（]|//|Explanation|解释|or\b|或)", rest)
    return Example(arguments, line, value, is_prose=not is_remark)


def import_page(text: str, code: Code | None, source: Path) -> Draft:
    for sign, kind in _HIDDEN.items():
        if re.search(sign, text + (code.solution.source if code else ""), re.IGNORECASE):
            raise refusal(kind, source)
    blocks = _blocks(text)
    examples = [_example(n, *block, source) for n, block in enumerate(blocks, 1)]
    title = re.search(r"^#*[ \t]*(?:\d+|LCR \d+|面试题 [\d.]+)\.\s+(\S.{0,80})$", text[:400], re.M)
    url = re.search(r"https://leetcode\.(?:com|cn)/problems/[\w-]+/?", text)
    site = "nowcoder" if re.search(r"^返回值", text, re.MULTILINE) else "leetcode"
    problem = replace(BLANK, title=title[1] if title else "", url=url[0] if url else "", site=site)
    draft = Draft("leetgo's test cases" if _is_leetgo(text) else "a LeetCode page", problem, [])

    if _is_design(examples[0]):
        inputs = _design(draft, examples[0], [given for given, _ in blocks], code, source)
        answer_type = ValueType("any", 1)
    else:
        function, rows = infer_function(examples, code, source)
        draft.amend(style=function)
        answer_type = function.answer_type
        kinds = function.params.values()
        inputs = [
            to_json([conform(*pair) for pair in zip(row, kinds, strict=True)]) for row in rows
        ]
        if code is None:
            draft.notes += _left_without_code(function, text)
    why = _choose_checker(draft, text, examples)
    for number, (given, example) in enumerate(zip(inputs, examples, strict=True), 1):
        answer = _answer(example, answer_type) if example.output else None
        draft.cases.append(Case(f"example-{number}", given, answer, why))
    return draft


def _answer(example: Example, kind: ValueType) -> str:
    return to_json(example.output if example.is_prose else conform(example.value, kind))


def _is_design(example: Example) -> bool:
    match example.arguments:
        case [(_, [str() as name, *_] as calls), (_, [list(), *_] as arguments)]:
            is_anonymous = example.arguments[0][0] in (None, "inputs", "actions", "commands")
            return is_anonymous and name[:1].isupper() and len(calls) == len(arguments)
    return False


def _design(
    draft: Draft, first: Example, inputs: list[str], code: Code | None, source: Path
) -> list[str]:
    name = first.arguments[0][1][0]
    cases = list(map(Design(name).input_from_text, inputs))
    if not name.isidentifier():
        cause = f"{clip(name)!r} cannot be a class"
        raise UserError(cause, "check the first example", Place(source))
    draft.amend(style=Design(name))
    called = {call.lower() for case in cases for call in json.loads(case)[0]}
    methods = [m for m in code.methods if m.owner == name] if code else []
    require_known_types([method for method in methods if method.name.lower() in called], source)
    if any(re.search(r"rand(?!omized)|shuffle|^pick", call) for call in called):
        draft.notes.append(NEEDS_CHECKER)
    return cases


def _left_without_code(function: Function, text: str) -> list[str]:
    notes = [
        "without --code the types are guessed from the examples, and the method's name is left "
        "open: the public method of Solution is called"
    ]
    if re.search(r"in[- ]place|not return anything|原地", text, re.IGNORECASE):
        first = next(iter(function.params))
        notes.append(
            "the page speaks of working in place: if the method returns nothing, replace "
            f"`returns` in problem.yaml with `mutates: {first}`"
        )
    return notes


def _choose_checker(draft: Draft, text: str, examples: list[Example]) -> str:
    """Returns a line for the cases to show when they fail."""
    if prose := next((example for example in examples if example.is_prose), None):
        draft.amend(checker="checker.py")
        draft.problem_files["checker.py"] = _CHECKER_SKELETON.encode()
        draft.notes.append(
            f"this problem needs a checker, since the output {clip(prose.output)!r} is prose: "
            "fill in checker.py"
        )
        return ""
    answers = [example.value for example in examples]
    is_list = any(isinstance(answer, list) for answer in answers)
    if is_list and isinstance(draft.problem.style, Function) and _ANY_ORDER.search(text):
        is_nested = any(isinstance(item, list) for answer in answers for item in answer or ())
        is_deep = is_nested and _GROUPS.search(text) and not _SEQUENCES.search(text)
        checker = "unordered-deep" if is_deep else "unordered"
        draft.amend(checker=checker)
        other = "unordered" if is_deep else "unordered-deep"
        inner = f"; if order inside an item {'matters' if is_deep else 'is free too'}, use {other}"
        note = f"the page allows any order, so the checker is {checker}"
        draft.notes.append(note + inner if is_nested else note)
    elif _ANY_ANSWER.search(text):
        draft.notes.append(NEEDS_CHECKER)
    why = "Other answers may be valid; this problem needs a checker."
    return why if NEEDS_CHECKER in draft.notes else ""
