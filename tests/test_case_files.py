"""Cases that are added, corrected, or kept under a name that is nearly right."""

import pytest
from helpers import block
from in_process import command

from judge.model.errors import UserError

DOUBLE = "function: {name: f, params: {x: int}, returns: int}\n"


@pytest.mark.parametrize(
    ("given", "answer"),
    [
        ("1.in.txt", "1.out.txt"),
        ("1.IN", "1.ANS"),
        ("input1.txt", "output1.txt"),
        ("input.txt", "expected.txt"),
        ("big_input.txt", "big_output.txt"),
        ("in/a.txt", "out/a.txt"),
        ("input/input00.txt", "output/output00.txt"),
    ],
)
@pytest.mark.parametrize("folder", ["cases/p", "tests"])
def test_other_spellings_of_a_pair_are_read(practice, folder, given, answer):
    practice.problem(cases="").write(f"{folder}/{given}", "3\n")
    practice.write(f"{folder}/{answer}", "6\n")
    if folder == "tests":
        command(practice, "import", folder, "--as", "p")
    assert [(case.input, case.answer) for case in practice.cases()] == [("3\n", "6\n")]


@pytest.mark.parametrize(
    "name",
    [
        *(f"problems/p/{name}" for name in ("case.yaml", "cases.txt", "caess.yaml", "1.in")),
        *(f"problems/p/{name}" for name in ("cases.yaml.txt", "tests.yml", "cases/1.in")),
        *(f"cases/p/{name}" for name in ("cases.txt", "1.txt", "a.yam", "output1.txt", "01")),
        "cases/p.yaml",
    ],
)
def test_a_file_that_would_be_passed_over_is_an_error(practice, name):
    practice.problem().write(name, "3\n")
    with pytest.raises(UserError, match=name.removesuffix("/1.in")):
        practice.cases()


@pytest.mark.parametrize("name", ["cases/P/a.yaml", "case/p/a.yaml", "problems/p/extra.yaml"])
def test_cases_in_nearly_the_right_place_are_an_error(practice, name):
    practice.problem().write(name, "- {input: 1 1, output: 2}")
    with pytest.raises(UserError, match=f"{name.removesuffix('/a.yaml')}: cases would not be"):
        practice.cases()


def test_an_imported_folder_names_what_it_leaves_out(practice):
    for name in "1.in", "1.out", "2.out", "more.txt":
        practice.write(f"tests/{name}", "3\n")
    assert "left out: 2.out, more.txt" in command(practice, "import", "tests", "--as", "p")


def test_what_is_plainly_no_case_is_left_alone(practice):
    for name in "README", "notes.txt", "make.py", "1.in.bak", "_old.txt", "1.png":
        practice.problem().write(f"cases/p/{name}", "3\n")
    for name in "checker.py", "test_checker.py", "statement.txt", "validator/main.in":
        practice.write(f"problems/p/{name}", "3\n")
    assert [case.name for case in practice.cases()] == ["sample"]


PANELS = {
    "whole": """
        Wrong Answer
        3 / 9 testcases passed
        Input
        x =
        3
        Output
        5
        Expected
        6
        Contribute a testcase
    """,
    "from the argument": """
        x =
        3
        Use Testcase
        Stdout
        Expected: 1
        Output
        5
        Expected
        6
        Code
        Python3
    """,
    "chinese": """
        解答错误
        3 / 9 个通过的测试用例
        官方题解
        输入
        x =
        3
        添加到测试用例
        输出
        5
        预期结果
        6
    """,
    "old": """
        Finished
        Your input
        3
        Output
        5
        Diff
        Expected
        6
    """,
    "expected first": """
        答案错误
        用例输入
        3
        预期输出
        6
        实际输出
        5
    """,
    "codeforces": """
        Test: #2, time: 15 ms., verdict: WRONG_ANSWER
        Input
        3
        Output
        5
        Answer
        6
        Checker Log
        wrong answer 1st numbers differ
    """,
}
WITH_NO_ANSWER = {
    "crash": """
        Runtime Error
        IndexError: list index out of range
        Line 3 in f (Solution.py)
        Last Executed Input
        Use Testcase
        x =
        3
    """,
    "too slow": """
        超出时间限制
        8 / 9 个通过的测试用例
        最后执行的输入
        添加到测试用例
        x =
        3
    """,
    "cut off before the answer": PANELS["whole"].partition("Expected")[0],
}


def add(practice, text, *more, status=0):
    return command(
        practice, "add", "p", practice.write("pasted", block(text)), *more, status=status
    )


@pytest.mark.parametrize("name", PANELS)
def test_a_failure_panel_is_a_case(practice, name):
    add(practice.problem(DOUBLE, ""), PANELS[name])
    assert [(case.input, case.answer) for case in practice.cases()] == [("[3]", "6")]


@pytest.mark.parametrize("name", WITH_NO_ANSWER)
def test_a_panel_with_no_answer_gives_its_input_alone(practice, name):
    practice.problem(DOUBLE, "")
    assert "no expected output" in add(practice, WITH_NO_ANSWER[name], status=2)
    add(practice, WITH_NO_ANSWER[name], practice.write("answer", "6"))
    assert [(case.input, case.answer) for case in practice.cases()] == [("[3]", "6")]


def test_stdin_text_that_only_holds_a_label_stays_whole(practice):
    add(practice.problem(cases=""), "2\ninput\noutput\n010\nExpected:\nAnswer: 5\n")
    (case,) = practice.cases()
    assert (case.input, case.answer) == ("2\ninput\noutput\n010\n", "Answer: 5\n")


def test_a_case_that_the_site_cut_short_is_refused(practice):
    cut = PANELS["codeforces"].replace("\n        3\n", "\n        3 1 4...\n")
    assert "cut this case short" in add(practice.problem(cases=""), cut, status=2)


@pytest.mark.parametrize(("digits", "value"), [(f"{5:032b}", 5), (f"{2**31:032b}", 2**31)])
def test_32_binary_digits_are_binary(practice, digits, value):
    add(practice.problem(DOUBLE.replace("x: int", "x: long"), ""), f"x = {digits}\nExpected: 1")
    assert practice.cases()[0].input == f"[{value}]"


def test_other_padded_digits_are_decimal_if_typed_and_a_question_if_pasted(practice):
    practice.problem(DOUBLE, "- {input: {x: 010}, output: 1}\n- {input: x = 011, output: 1}")
    assert "binary or decimal" in add(practice, "x = 00000101\nExpected: 1", status=2)
    assert [case.input for case in practice.cases()] == ["[10]", "[11]"]


def test_another_answer_to_a_known_input_is_an_error_that_says_where(practice):
    practice.problem("checker: unordered", '- {input: 5, output: "1\\n2"}')
    assert "already case" in add(practice, "5\nExpected:\n2\n1")
    said = add(practice, "5\nExpected:\n10", status=2)
    assert "cases.yaml:1:3: case 'cases-1' has this input with the answer 1 2, not 10" in said
    practice.write("tests/1.in", "5\n")
    practice.write("tests/1.out", "10\n")
    assert said == command(practice, "import", "tests", "--as", "p", status=2)
    assert len(practice.cases()) == 1


def test_an_answer_that_contradicts_the_reference_is_not_dropped(practice):
    practice.problem("reference: a.py", "- {input: 5}", {"a.py": "print(7)"})
    files = practice.write("in", "5"), practice.write("out", "10")
    assert "the reference's answer 7, not 10" in practice.error("add", "p", *files)
