"""Reading the files of Grapevine, the program in which live-action troupes keep their characters."""

from ....core.commands import Action
from ..rules.world import World


def read_import(name: str, content: bytes) -> Action[World]:
    from .importing import ImportFile  # its libraries would slow every launch

    return ImportFile(name, content)
