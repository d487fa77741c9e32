"""The streams and folders of one run: what a process is given, and what it leaves."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from judge.execution.job import Ending, Execution, Job, Reply
from judge.execution.runtime.system import this_system
from judge.model.case import MB

if TYPE_CHECKING:
    from judge.execution.runtime.protocol import Report

_SUPERVISOR_SIZE = 8 << 20
_unnamed_file = this_system().unnamed_file


@contextmanager
def open_streams(job: Job) -> Iterator[list[int]]:
    """Files, not pipes: unread input cannot break them, and a lingering child cannot hold them."""
    streams: list[int] = []
    try:
        for given in job.stdin, job.stdout, job.task, None:
            streams.append(os.dup(given) if isinstance(given, int) else _unnamed_file())
            written = 0
            while isinstance(given, bytes) and written < len(given):
                written += os.pwrite(streams[-1], given[written:], written)
        yield streams
    finally:
        for stream in streams:
            os.close(stream)


def holds_exactly(folder: str, files: Mapping[str, bytes]) -> bool:
    """Looking costs far less than making a folder again for each run."""
    try:
        return (
            os.lstat(folder).st_mode & 0o170777 == 0o40700
            and set(os.listdir(folder)) == files.keys()
            and all(_read_file(f"{folder}/{n}", MB)[0] == data for n, data in files.items())
        )
    except OSError:
        return False


def make_folder(folder: str, files: Mapping[str, bytes]) -> None:
    os.mkdir(folder, 0o700)
    for name, data in files.items():
        Path(folder, name).write_bytes(data)


def collect(job: Job, streams: list[int], scratch: str, report: "Report") -> Execution:
    stdout, size = _read(streams[1], job.keep) if job.stdout is None else (b"", 0)
    noted, noted_size = _read(streams[3], job.keep)
    written = sorted(os.listdir(scratch)) if os.access(scratch, os.R_OK) else []
    collected = None
    if job.collect in written:
        collected, collected_size = _read_file(f"{scratch}/{job.collect}", job.keep)
        size = max(size, collected_size)
    size = max(size, noted_size if job.task else 0)

    status = report["status"]
    if size > job.output:
        ending = Ending.OUT_OF_OUTPUT
    elif report["stopped_for"]:
        ending = Ending(report["stopped_for"])
    else:
        ending = Ending.SIGNALLED if os.WIFSIGNALED(status) else Ending.EXITED
    notes, replies = _parse_notes(noted.decode(errors="replace"))
    cpu, memory = report["cpu"], report["memory"]
    return Execution(
        ending,
        code=abs(os.waitstatus_to_exitcode(status)),
        cpu=cpu,
        time=max(0.0, min(cpu, notes.get("spent", cpu - notes.get("began", 0)))),
        memory=int(min(memory, notes.get("peak", memory))) if memory < _SUPERVISOR_SIZE else memory,
        stdout=stdout,
        stderr=report["stderr"].decode(errors="surrogateescape"),
        output_size=size,
        began="began" in notes,
        replies=tuple(replies),
        collected=collected,
        files_written=tuple(name for name in written if name not in job.scratch_files),
    )


def _parse_notes(text: str) -> tuple[dict[str, float], list[Reply]]:
    notes: dict[str, float] = {}
    replies = []
    for line in text.split("\n")[:-1]:
        with suppress(ValueError):  # A solution with a stray write may garble a line.
            label, number, *fields = line.split("\t")
            if label == "reply":
                replies.append(Reply(float(number), fields))
            else:
                notes.setdefault(label, float(number))
    return notes, replies


def _read(stream: int, keep: int) -> tuple[bytes, int]:
    """The start of a file, and its whole size."""
    size = os.fstat(stream).st_size
    return os.pread(stream, min(size, keep), 0) if size else b"", size


def _read_file(path: str, keep: int) -> tuple[bytes, int]:
    with suppress(OSError):  # The solution may have put anything there.
        stream = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
        try:
            return _read(stream, keep)
        finally:
            os.close(stream)
    return b"", 0
