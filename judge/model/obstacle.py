"""The step between a warning and a certain failure."""

from judge.model.results import Concern


class Obstacle(Concern):
    """Keeps a file from being handed over, though the site might take it."""


def withholds(concern: Concern) -> bool:
    return concern.is_certain or isinstance(concern, Obstacle)
