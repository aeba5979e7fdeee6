# PyInstaller's recipe: the installed package, frozen into dist/loup-garou.
import compileall
import sys
from pathlib import Path
from py_compile import PycInvalidationMode

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata, get_package_paths

sys.path.insert(0, SPECPATH)
import icon
import licences

WINDOWS = sys.platform == "win32"
UNUSED = ["PIL._avif", "PIL.AvifImagePlugin", "pkg_resources", "setuptools", "tkinter"]
UNDER_THE_GPL = ["readline"]
PART_OF_THE_SYSTEM = ("api-ms-win-", "ucrtbase", "libgcc_s.", "libstdc++.")

package = Path(get_package_paths("loup_garou")[1])
# Many modules are imported by name, which PyInstaller cannot follow, so all of them are listed.
modules = [
    ".".join(path.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__")
    for path in package.rglob("*.py")
]
replaceable = licences.lgpl_packages()

analysis = Analysis(
    [str(Path(SPECPATH, "launch.py"))],
    hiddenimports=[*modules, *collect_submodules("serial.urlhandler"), "tomllib"],
    # Sources go in as data too: the firmware is flashed and emulated from its text.
    datas=collect_data_files("loup_garou", include_py_files=True) + copy_metadata("loup-garou"),
    module_collection_mode=dict.fromkeys(replaceable, "py"),
    excludes=UNUSED + UNDER_THE_GPL,
)
if not WINDOWS:
    analysis.exclude_system_libraries()
binaries = [entry for entry in analysis.binaries if not entry[0].startswith(PART_OF_THE_SYSTEM)]

icon.draw(package, Path("icon.png"), Path("icon.ico"))
archive = PYZ(analysis.pure)


def program(name, console):
    picture = str(Path("icon.ico").absolute()) if WINDOWS else None
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=picture)


programs = [program("loup-garou", console=True)]
if WINDOWS:
    programs.append(program("Loup Garou", console=False))
bundle = Path(COLLECT(*programs, binaries, analysis.datas, name="loup-garou").name)

# A bundle never writes bytecode. This is checked against its source, so a replaced file still counts.
for name in replaceable:
    compileall.compile_dir(bundle / "_internal" / name, quiet=1, invalidation_mode=PycInvalidationMode.CHECKED_HASH)

licences.gather(
    bundle / "licences",
    modules=[name for name, _, _ in analysis.pure] + replaceable,
    binaries=[Path(source) for _, source, _ in binaries],
)
