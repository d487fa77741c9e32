"""The judge's end of script_host.py: a supervised process that it talks to, a line at a time."""

import json
import math
import os
import select
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

from judge.execution.deadline import OutOfTime
from judge.execution.job import Execution, Job, Launch
from judge.execution.pool import Cancelled, Pool
from judge.formats.text import read_text
from judge.model.case import MB
from judge.model.errors import Place, UserError

GENERATOR_SECONDS = 10
_MEMORY = 1024 * MB
_LONGEST_REPLY = 64 * MB
_HOST = Launch((sys.executable, "-P", str(Path(__file__).with_name("script_host.py"))))


class ScriptProcess:
    """It starts when it is first asked, and again after it has been stopped."""

    def __init__(self, path: Path, pool: Pool, seconds: float) -> None:
        self._path, self._pool, self._seconds = path, pool, seconds
        self._lock = threading.Lock()
        self._run: Future[Execution] | None = None

    def ask(self, method: str, *arguments: object) -> Any:
        with self._lock:
            try:
                if self._run is None:
                    self._start()
                return self._exchange(method, *arguments)
            except Cancelled:  # If that was for some earlier failure, the pool works again.
                self.close()
                self._start()
                return self._exchange(method, *arguments)
            except (KeyboardInterrupt, OutOfTime):  # Its reply would be taken for the next one's.
                self.close()
                raise

    def close(self) -> None:
        """The host ends when its requests do, whatever the script is doing."""
        if self._run:
            self._run = None
            os.close(self._requests)
            os.close(self._replies)

    def _start(self) -> None:
        source = read_text(self._path)
        (stdin, self._requests), (self._replies, stdout) = os.pipe(), os.pipe()
        job = Job(_HOST, math.inf, math.inf, _MEMORY, stdin=stdin, stdout=stdout)

        def run() -> Execution:
            try:
                return self._pool.run(job)
            finally:
                os.close(stdin)
                os.close(stdout)

        self._run = ThreadPoolExecutor(1).submit(run)
        try:
            self._exchange("load", source, str(self._path))
        except UserError:
            self.close()
            raise

    def _exchange(self, *request: object) -> Any:
        with suppress(BrokenPipeError), open(self._requests, "wb", closefd=False) as requests:
            requests.write(json.dumps(request).encode() + b"\n")
        line = bytearray()
        while not line.endswith(b"\n"):
            if not select.select([self._replies], [], [], self._seconds)[0]:
                raise self._unfinished(f"still running after {self._seconds:g} s")
            if not (more := os.read(self._replies, 1 << 16)):
                assert self._run is not None
                raise self._unfinished(self._run.result().describe())
            line += more
            if len(line) > _LONGEST_REPLY:
                raise self._unfinished("too much output")
        value, error, row = json.loads(line)
        if error:
            cause = f"the generator failed with {error}"
            raise UserError(cause, "mend it or its call", Place(self._path, row))
        return value

    def _unfinished(self, how: str) -> UserError:
        self.close()
        fix = f"it may use {GENERATOR_SECONDS} s and 1 GB, and make up to 64 MB"
        return UserError(f"a generator did not finish ({how})", fix, Place(self._path))
