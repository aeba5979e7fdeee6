"""A player's computer, with no Python: Linux with a bare PATH, or Windows as Wine plays it."""

import configparser
import os
import shlex
import subprocess
import tarfile
from contextlib import contextmanager
from pathlib import Path

from .. import outside

SHELL_TOOLS = ["cat", "cp", "dirname", "ln", "mkdir", "mv", "readlink", "rm", "sed"]


def call(*command, input="", **options):
    done = subprocess.run(command, input=input, capture_output=True, encoding="utf-8", timeout=1800, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Linux:
    def __init__(self, archive, folder, display):
        self.home, tools = folder / "Zoë Dupré", folder / "tools"
        self.home.mkdir()
        tools.mkdir()
        for tool in SHELL_TOOLS:
            (tools / tool).symlink_to(outside.program(tool))
        self.env = {"HOME": str(self.home), "PATH": str(tools), "LANG": "C.UTF-8", **display}
        self.program = self.home / ".local/lib/loup-garou"
        self.games = self.home / ".local/share/loup-garou"
        self.menu_entry = self.home / ".local/share/applications/loup-garou.desktop"
        self.command = [self.home / ".local/bin/loup-garou"]
        with tarfile.open(archive) as bundle:
            bundle.extractall(folder)
        self._unpacked = folder / "loup-garou"

    def install(self):
        call(self._unpacked / "install", env=self.env)
        call(outside.program("desktop-file-validate"), self.menu_entry)

    def uninstall(self):
        call(self.program / "uninstall", env=self.env)

    def from_the_menu(self):
        entry = configparser.ConfigParser(interpolation=None)
        entry.read(self.menu_entry, encoding="utf-8")
        assert os.path.isfile(entry["Desktop Entry"]["Icon"])
        return shlex.split(entry["Desktop Entry"]["Exec"])

    def port(self, pty):
        return pty


class Windows:
    def __init__(self, installer, env):
        self._installer, self.env = installer, env
        self._prefix = Path(env["WINEPREFIX"])
        (self.home,) = (user.parent for user in self._prefix.glob("drive_c/users/*/AppData"))
        self.program = self.home / "AppData/Local/Programs/Loup Garou"
        self.games = self.home / "AppData/Local/loup-garou"
        self.menu_entry = self.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Loup Garou.lnk"
        self.command = ["wine", self.program / "loup-garou.exe"]

    def install(self):
        call("wine", self._installer, "/S", env=self.env)

    def uninstall(self):
        call("wine", self.program / "Uninstall.exe", "/S", env=self.env)

    def from_the_menu(self):
        return ["wine", "start", "/unix", self.menu_entry]

    def port(self, pty):
        (self._prefix / "dosdevices/com77").symlink_to(pty)
        return "COM77"


@contextmanager
def wine(clone, display):
    """Yields the environment in which `wine` finds a new Windows."""
    outside.program("wine")
    env = {name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "LOUP_GAROU_HOME"))}
    env |= {"DISPLAY": display["DISPLAY"], "LC_ALL": "C.UTF-8"}
    report_and_wait = "env | grep ^WINE; echo; cat"
    command = [clone / "host/installers/in-wine", "sh", "-c", report_and_wait]
    with subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as session:
        for line in session.stdout:
            name, _, value = line.strip().partition("=")
            if not name:
                break
            env[name] = value
        yield env
