"""Playing as a user does: by typed lines, at a table or through the installed command."""

import json
import subprocess
import sys
from pathlib import Path

from loup_garou.cli import GAMES
from loup_garou.table.library import Library

LIBRARY = Library(GAMES)
PROGRAM = str(Path(sys.executable).with_name("loup-garou"))


def play(table, script):
    """Run lines separated by ";", each of which must be accepted. Returns all that was said."""
    said = []
    for line in script.split(";"):
        reply = table.run(line)
        assert reply.ok, (line, reply.say)
        said += reply.say
    return "\n".join(said)


def refusal(table, line):
    """Run a line that must be refused and change nothing. Returns the reason."""
    before = table.state, table.save.head
    reply = table.run(line)
    assert not reply.ok, (line, reply.say)
    assert (table.state, table.save.head) == before
    return reply.say[0]


def summary(table):
    return table.game.summary(table.state)


def run(*arguments, input=b"", under=(), **options):
    command = [*under, PROGRAM, *map(str, arguments)]
    return subprocess.run(command, input=input, capture_output=True, timeout=120, **options)


def replies(*arguments, script):
    """The JSON replies of `loup-garou play --json` to a script."""
    done = run("play", "--json", *arguments, input=script if isinstance(script, bytes) else script.encode())
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]
