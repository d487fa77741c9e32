"""A problem's own checker is never guessed at, and never accepts by default."""

import json

import pytest
from helpers import SUM, block, messages

from judge.languages.python.driver.checking import verdict

TWO_CASES = """
    - {name: short, input: 1 2, output: 3}
    - {name: long, input: 10 20, output: 30}
"""
SOLUTIONS = {"good.py": SUM, "bad.py": "print(99)"}


def with_checker(practice, source, solutions=SOLUTIONS, definition=""):
    practice.write("problems/p/check.py", source)
    return practice.problem(f"checker: check.py\n{definition}", TWO_CASES, solutions)


@pytest.mark.parametrize(
    "opening",
    [
        "# needs no argv",
        '"""Not argparse."""',
        "import sys\ndef unused(): sys.argv",
        "import sys\nif __name__ == '__main__': print(check(*sys.argv[1:]))",
    ],
)
def test_a_function_is_not_taken_for_a_program(practice, opening):
    source = f"{opening}\ndef check(output, answer): return output == answer"
    assert with_checker(practice, source).verdicts() == {"good.py": "AC", "bad.py": "WA"}


@pytest.mark.parametrize(
    ("source", "definition"),
    [
        ("def check(output, answer): return output == answer", "checker_protocol: testlib"),
        ("import sys; print('WA', sys.argv)", ""),
        ("import sys; sys.exit(open(sys.argv[3]).read() not in ('3\\n', '30\\n'))", ""),
        ("import sys; got = open(sys.argv[2]).read(); print(got < '4'); sys.exit(not got)", ""),
    ],
    ids=["never called", "answers on stdout", "arguments swapped", "refuses only no output"],
)
def test_a_program_that_checks_nothing_never_accepts(practice, source, definition):
    said = with_checker(practice, source, definition=definition).error("run")
    assert "check.py: run as a testlib program, the checker accepts nonsense" in said


OFFERED = {name: name for name in ("input", "output", "answer", "arguments", "returned")}


@pytest.mark.parametrize(
    ("params", "given"),
    [
        ("inp, ans, out", "input answer output"),
        ("i, o, a", "input output answer"),
        ("expected_output, user_answer", "answer output"),
        ("data, got, want", "input output answer"),
        ("_, ouf, jury", "input output answer"),
        ("input, output, tolerance='kept'", "input output kept"),
        ("*, args, returned", "arguments returned"),
        ("judge_input, team_output", "input output"),
        ("user_input, output, answer", "input output answer"),
        ("input, given, expected", "input output answer"),
        ("out, output_expected=None, ref_mode='kept'", "output answer kept"),
    ],
)
def test_plain_names_get_what_they_mean(params, given):
    check = eval(f"lambda {params}: (True, ' '.join(locals().values()))")
    assert verdict(check, OFFERED) == [True, given]


@pytest.mark.parametrize("params", ["x, y, z", "output, other", "input, answer", "out, actual"])
def test_other_names_are_not_guessed(params):
    assert verdict(eval(f"lambda {params}: True"), OFFERED)[0] is None


@pytest.mark.parametrize("params", ["input, true_output, answer", "input, theirs, answer"])
def test_a_guessed_name_that_is_not_judged_gives_no_ac(params):
    passed, message = verdict(eval(f"lambda {params}: answer == 'answer'"), OFFERED)
    assert (passed, "was taken for the output" in message) == (None, True)


@pytest.mark.parametrize("output", ["answer", "wrong"])
def test_one_means_right_and_an_exit_status_is_an_error(output):
    offered = OFFERED | {"output": output}
    assert verdict(lambda output, answer: int(output == answer), offered)[0] == (output == "answer")
    with pytest.raises(TypeError, match="returns 0 for the expected answer"):
        verdict(lambda output, answer: int(output != answer), offered)


def test_a_checker_that_no_key_names_is_pointed_out(practice):
    practice.problem(solutions={"a.py": SUM}).write("problems/p/checker.py", "")
    assert "add `checker: checker.py`" in practice.judge("run").stderr


def test_unclear_names_are_a_located_error_that_lists_the_choices(practice):
    assert with_checker(practice, "\ndef check(x, y, z): return True").error("run") == (
        "problems/p/check.py:2: it is not clear what the checker means by x, y, z; "
        "name its parameters from input, output, answer, arguments, returned\n"
    )


@pytest.mark.parametrize(
    ("for_wrong", "for_right"),
    [
        (("partially correct (0) no", 0), ("ok", 0)),
        (("partially correct (3) nearly", 3), ("ok", 0)),
        (("points 0 no", 7), ("points 1 yes", 7)),
        (("points 40.5 nearly", 7), ("points 100 yes", 7)),
    ],
)
def test_only_full_marks_are_ac(practice, for_wrong, for_right):
    source = f"""
        import sys
        is_right = open(sys.argv[2]).read() == open(sys.argv[3]).read()
        said, status = {for_right} if is_right else {for_wrong}
        print(said, file=sys.stderr)
        sys.exit(status)
    """
    results = with_checker(practice, source).results(status=1)
    assert (results["good.py"]["verdict"], results["bad.py"]["verdict"]) == ("AC", "WA")
    assert f"not full marks: {for_wrong[0]}" in messages(results["bad.py"])


def test_a_checker_that_raises_costs_only_that_case(practice):
    source = "def check(output, answer): return output[2] == answer[2]"
    ran = with_checker(practice, source, {"a.py": SUM}).judge("run", "--json", status=2)
    report = json.loads(ran.stdout)
    short, long = report["solutions"][0]["cases"]
    assert (report["ok"], short["verdict"], long["verdict"]) == (False, "SKIP", "AC")
    assert "the checker failed on case 'short' (IndexError" in short["message"]
    assert ran.stderr.startswith("problems/p/check.py: the checker failed")


def test_a_checker_in_its_own_folder_has_its_modules(practice):
    main = block("""
        import sys
        from rules import is_right
        sys.exit(42 if is_right(input(), open(sys.argv[2]).read()) else 43)
    """)
    practice.write("problems/p/validator/main.py", main)
    practice.write("problems/p/validator/rules.py", "def is_right(a, b): return a == b.strip()")
    practice.problem("checker: validator/main.py", solutions=SOLUTIONS)
    assert practice.verdicts() == {"good.py": "AC", "bad.py": "WA"}
