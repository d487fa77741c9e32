"""Forks one process for each request, holds it to its limits, and leaves nothing running.

This stays small on purpose: a child's peak memory is never reported below its parent's size.
"""

from __future__ import annotations

import _socket
import os
import resource
import select
import time

from . import files, protocol
from .system import MAXRSS_UNIT, kill, this_system

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
    from typing import Callable

    from .protocol import Report, Request
else:
    import _signal as signal  # `signal` would load enum, functools and collections.

_STDERR_HEAD = 8 << 10
_STDERR_TAIL = 24 << 10


def run_commands() -> None:
    """The plain supervisor, whose children each become the requested command."""
    request = Supervisor().serve()
    # Python ignores these two, and a program that it starts would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    command = request["command"]
    try:
        os.execve(command[0], command, {**os.environ, **request["environment"]})
    except OSError as error:
        os.write(2, f"judge: {protocol.CANNOT_START} {command[0]}: {error.strerror}".encode())
        os._exit(127)


def _lower(limit: int, wanted: int) -> None:
    present, ceiling = resource.getrlimit(limit)
    if present < 0 or wanted < present:
        try:
            resource.setrlimit(limit, (wanted, ceiling))
        except (OSError, ValueError):  # macOS may refuse a new stack limit; the larger one stays.
            if limit != resource.RLIMIT_STACK:
                raise


class Supervisor:
    def __init__(self) -> None:
        self._line = _socket.socket(fileno=int(os.environ.pop("JUDGE_SOCKET")))
        self._system = this_system()
        self._system.adopt_orphans()
        if "JUDGE_CORE" in os.environ:
            self._system.keep_to_one_core(int(os.environ.pop("JUDGE_CORE")))
        self._child_ended, self._wake = os.pipe()
        os.set_blocking(self._wake, False)
        signal.signal(signal.SIGCHLD, lambda number, frame: None)
        signal.set_wakeup_fd(self._wake, warn_on_full_buffer=False)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    def serve(self, before_fork: Callable[[int], None] | None = None) -> Request:
        """Returns only in a child. `before_fork` is shown the descriptor of its task."""
        streams: list[int]
        while True:
            request: Request = protocol.receive(self._line, streams := [])
            if not request:
                self._leave()
            if before_fork:
                before_fork(streams[2])
            stderr, stderr_writer = os.pipe()
            pid = os.fork()
            if pid == 0:
                os.close(stderr)
                self._become_child(request, [*streams, stderr_writer])
                return request
            os.close(stderr_writer)
            report = self._watch(_Run(pid, streams[1], stderr), request)
            for stream in [*streams, stderr]:
                os.close(stream)
            try:
                protocol.send(self._line, report)
            except ConnectionError:
                self._leave()

    def _leave(self) -> None:
        files.remove_tree(os.environ["JUDGE_HOME"])
        os._exit(0)

    def _become_child(self, request: Request, streams: list[int]) -> None:
        os.setpgid(0, 0)
        self._system.use_every_core()
        if request["command"]:  # It would cost a forked case a twelfth of its time.
            self._system.die_with_parent()
        signal.set_wakeup_fd(-1)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        for ours in self._line.detach(), self._child_ended, self._wake:
            os.close(ours)
        for stream, number in zip(streams, (*protocol.STREAMS, 2)):
            os.dup2(stream, number)
            os.close(stream)
        os.chdir(request["folder"])
        _lower(resource.RLIMIT_FSIZE, max(request["output"] + 1, 1 << 16))
        _lower(resource.RLIMIT_STACK, request["stack"])

    def _watch(self, run: _Run, request: Request) -> Report:
        events = select.poll()
        for pipe in self._child_ended, self._line.fileno(), run.stderr:
            events.register(pipe, select.POLLIN)
        next_look = run.began + self._system.poll_interval
        try:
            while run.status is None and not run.stopped_for:
                for pipe, _ in events.poll(max(0, next_look - time.monotonic()) * 1000 + 1):
                    if pipe == self._line.fileno():
                        run.stopped_for = "cancel"
                    elif pipe == self._child_ended:
                        os.read(pipe, 4096)
                        run.reap()
                    elif not run.read_stderr():
                        events.unregister(pipe)
                if run.status is None and not run.stopped_for and time.monotonic() >= next_look:
                    run.stopped_for = self._limit_passed(run, request)
                    next_look = time.monotonic() + self._system.poll_interval
        finally:
            self._kill_all(run)
        os.set_blocking(run.stderr, False)
        while run.read_stderr():
            pass
        if run.stopped_for == "cancel":
            self._leave()
        return {
            "status": run.status or 0,
            "stopped_for": run.stopped_for,
            "cpu": max(run.cpu_reaped, run.cpu_seen),
            "memory": run.memory,
            "stderr": run.stderr_text(),
        }

    def _limit_passed(self, run: _Run, request: Request) -> str:
        cpu, memory = self._system.usage(run.pid)
        run.cpu_seen = max(run.cpu_seen, cpu + run.cpu_reaped)
        run.memory = max(run.memory, memory)
        if memory > request["memory"]:
            return "memory"
        if os.fstat(run.stdout).st_size > request["output"]:
            return "output"
        if run.cpu_seen > request["cpu"]:
            return "cpu"
        overdue = time.monotonic() - run.began - request["wall"]
        return "wall" if overdue > 0 and overdue > self._system.seconds_queued(run.pid) else ""

    def _kill_all(self, run: _Run) -> None:
        kill(-run.pid)
        if run.status is None:
            kill(run.pid)
        while True:
            any_left = run.reap()
            if any_left or not self._system.adopts_orphans:
                for pid in self._system.survivors():
                    kill(pid)
            if not any_left:
                return
            time.sleep(0.001)


class _Run:
    def __init__(self, pid: int, stdout: int, stderr: int) -> None:
        self.pid, self.stdout, self.stderr = pid, stdout, stderr
        self.began = time.monotonic()
        self.status: int | None = None
        self.stopped_for = ""
        self.cpu_reaped = self.cpu_seen = 0.0
        self.memory = 0
        self.head = self.tail = b""
        self.was_cut = False

    def reap(self) -> bool:
        """Collects the children that have ended. Returns whether any are left."""
        while True:
            try:
                pid, status, usage = os.wait4(-1, os.WNOHANG)
            except ChildProcessError:
                return False
            if pid == 0:
                return True
            self.cpu_reaped += usage.ru_utime + usage.ru_stime
            self.memory = max(self.memory, usage.ru_maxrss * MAXRSS_UNIT)
            if pid == self.pid:
                self.status = status

    def stderr_text(self) -> bytes:
        if not self.was_cut:
            return self.head + self.tail
        return self.head + b"\n[...]\n" + (self.tail.partition(b"\n")[2] or self.tail)

    def read_stderr(self) -> bool:
        """Keeps the start and the end of it. Returns whether there was more."""
        try:
            data = os.read(self.stderr, 1 << 16)
        except BlockingIOError:
            return False
        room = _STDERR_HEAD - len(self.head)
        self.head += data[:room]
        tail = self.tail + data[room:]
        self.was_cut |= len(tail) > _STDERR_TAIL
        self.tail = tail[-_STDERR_TAIL:]
        return bool(data)
