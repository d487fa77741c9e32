"""Clears up after a solution."""

import os


def remove_tree(path: str) -> None:
    """Removes all that it can, whatever depth and permissions a solution left behind."""
    pending, folders = [path], []
    while pending:
        folder = pending.pop()
        folders.append(folder)
        try:
            if not os.access(folder, os.R_OK | os.W_OK | os.X_OK):
                os.chmod(folder, 0o700)
            for entry in list(os.scandir(folder)):
                if entry.is_dir(follow_symlinks=False):
                    pending.append(entry.path)
                else:
                    os.unlink(entry.path)
        except OSError:
            continue
    for folder in reversed(folders):
        try:
            os.rmdir(folder)
        except OSError:
            continue
