"""Receives Competitive Companion's POSTs, from this machine's browser extensions only."""

import threading
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from judge.formats.text import decode
from judge.importers.companion import parse_payload
from judge.model.case import MB
from judge.model.errors import JudgeError, UserError

LARGEST_BODY = 16 * MB
SOURCE = Path("request")

_EXTENSIONS = ("chrome-extension://", "moz-extension://", "safari-web-extension://")


class Listener(ThreadingHTTPServer):
    """`receive` gets each payload, one at a time; `complain` hears of each refusal."""

    def __init__(
        self, port: int, receive: Callable[[dict[str, Any]], None], complain: Callable[[str], None]
    ) -> None:
        self.receive = receive
        self.complain = complain
        self.one_at_a_time = threading.Lock()
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            cause = f"cannot listen on port {port} ({error.strerror})"
            raise UserError(cause, "stop what is using it, or try --port 10043") from None

    def handle_error(self, request: object, client_address: object) -> None:
        self.complain("a request was broken off")


class _Handler(BaseHTTPRequestHandler):
    server: Listener
    timeout = 5

    def do_POST(self) -> None:
        origin, length = self.headers.get("Origin"), self.headers.get("Content-Length", "")
        if origin is not None and not origin.startswith(_EXTENSIONS):
            self._answer(HTTPStatus.FORBIDDEN, f"refused a request from the web page {origin:.80}")
        elif not (length.isascii() and length.isdigit()):
            self._answer(HTTPStatus.LENGTH_REQUIRED, "refused a request with no length")
        elif int(length) > LARGEST_BODY:
            complaint = f"refused a request over {LARGEST_BODY // MB} MB"
            self._answer(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, complaint)
        else:
            body = self.rfile.read(int(length))
            with self.server.one_at_a_time:
                try:
                    self.server.receive(parse_payload(decode(body, SOURCE), SOURCE))
                except (UserError, JudgeError) as error:
                    self._answer(HTTPStatus.BAD_REQUEST, str(error))
                else:
                    self._answer(HTTPStatus.OK)

    def _answer(self, status: HTTPStatus, complaint: str = "") -> None:
        if complaint:
            self.server.complain(complaint)
        self.send_response(status)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """The default would put a client's text on the terminal as it came."""
