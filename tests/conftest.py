import os
import shutil

import pytest
from helpers import Practice
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=80)
settings.load_profile("seeded")

collect_ignore = ["programs"]


@pytest.fixture
def practice(tmp_path):
    return Practice(tmp_path / "practice")


@pytest.fixture(scope="module")
def new_practice(tmp_path_factory):
    """Makes a workspace for a fixture that judges once on behalf of many tests."""
    return lambda: Practice(tmp_path_factory.mktemp("practice"))


@pytest.fixture(scope="session")
def need():
    """Finds an optional program. Without it the test skips, except under CI."""

    def find(*programs):
        for program in programs:
            if not shutil.which(program):
                (pytest.fail if os.environ.get("CI") else pytest.skip)(
                    f"{program} is not installed"
                )
        return shutil.which(programs[0])

    return find
