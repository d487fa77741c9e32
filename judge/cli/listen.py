"""judge listen"""

import threading
from argparse import Namespace
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

from judge.cli.common import tell
from judge.importers.companion import import_payload, section
from judge.importers.draft import number
from judge.importers.install import install, slug_for
from judge.importers.listener import SOURCE, Listener
from judge.report.import_report import import_report
from judge.report.terminal import Terminal
from judge.workspace.root import Workspace


def main(arguments: Namespace) -> int:
    workspace = Workspace.find(Path.cwd())
    received: Counter[str] = Counter()

    def receive(payload: dict[str, Any]) -> None:
        batch = section(payload, "batch")
        received[str(batch.get("id"))] += 1
        if arguments.once and received[str(batch.get("id"))] >= number(batch.get("size")):
            threading.Thread(target=server.shutdown, daemon=True).start()
        draft = import_payload(payload, SOURCE)
        if not any(map(str.isalnum, draft.problem.title)):
            draft.amend(title="problem")
        installed = install(draft, workspace, slug_for(draft, workspace))
        print(import_report(installed, Terminal.of()), flush=True)

    with Listener(arguments.port, receive, tell) as server, suppress(KeyboardInterrupt):
        tell(f"Listening on 127.0.0.1:{server.server_port} for the extension; Ctrl-C stops.")
        server.serve_forever(poll_interval=0.05)
    with server.one_at_a_time:  # An import that is under way gets to finish.
        return 0
