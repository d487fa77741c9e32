import py_compile
from contextlib import closing

from judge.execution.pool import Pool
from judge.formats.generate_calls import parse_call
from judge.inputs.space import generate

GENERATORS = """
    import csv, os, sys
    from pathlib import Path

    DATA = Path(__file__).parents[2] / "data"
    sys.path.append(str(DATA))
    import helper

    def words():
        Path("scratch.txt").write_text("1")
        (DATA / "log.txt").write_text(Path("scratch.txt").read_text())
        os.listdir(DATA / "more")
        try:
            return (DATA / "missing.txt").read_text()
        except OSError:
            return (DATA / "words.txt").read_text() + helper.ENDING
"""


def test_a_generator_tells_what_it_read(practice):
    script = practice.problem().write("problems/p/generators.py", GENERATORS)
    practice.write("data/words.txt", "one")
    practice.write("data/more/unread.txt", "")
    py_compile.compile(practice.write("data/helper.py", "ENDING = '!'"))
    read = []
    with closing(Pool()) as pool:
        assert generate(practice.load(), parse_call("words", None), None, pool, read) == "one!\n"
    names = "", "helper.py", "missing.txt", "more", "words.txt"
    assert set(read) == {script, *(practice.root / "data" / name for name in names)}
