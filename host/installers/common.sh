# shellcheck shell=bash
# Sourced by the scripts here: where things go, and the Python that is bundled.
set -euo pipefail
PYTHON_VERSION=3.14 # for 3.15, conda-forge had no Windows build, nor the libpython that PyInstaller needs on Linux
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
checkout=$(realpath "$here/../..")
cache=${LOUP_GAROU_BUILD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/loup-garou-build}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

need() {
    for program; do
        command -v "$program" >/dev/null && continue
        echo "$program is not installed: docs/installing.md lists what is needed." >&2
        exit 1
    done
}

# copy_python PLATFORM: conda-forge's CPython, fetched once, as a fresh copy in $work/python.
copy_python() {
    local kept=$cache/python-$PYTHON_VERSION-$1
    if [[ ! -e $kept/complete ]]; then
        rm -rf "$kept"
        CONDA_OVERRIDE_WIN=10 micromamba create -qy -r "$cache/mamba" -p "$kept" --platform "$1" \
            -c conda-forge "python=$PYTHON_VERSION" >/dev/null
        touch "$kept/complete"
    fi
    cp -a "$kept" "$work/python"
}

build_wheel() {
    uv build -q --wheel -o "$work/wheel" "$checkout"
    wheel=$(echo "$work"/wheel/*.whl)
}
