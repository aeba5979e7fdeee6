# shellcheck shell=bash
# Sourced after common.sh: Windows CPython under Wine. Every quirk of Debian 12's Wine 8 is met here.
export WINEPREFIX=$work/prefix WINEARCH=win64 WINEDEBUG=-all
export WINEDLLOVERRIDES="ucrtbase,cfgmgr32=n,b;winedbg.exe=d;mscoree=;mshtml=;winemenubuilder.exe=d"

# start_wine: a Windows 10 with nothing installed, in $WINEPREFIX, which is stopped when the script ends.
start_wine() {
    need wine wineserver micromamba uv
    copy_python win-64
    [[ -e $cache/prefix/complete ]] || _make_prefix
    cp -a "$cache/prefix" "$WINEPREFIX"
    trap 'wineserver -k || true; wineserver -w; rm -rf "$work"' EXIT
    # Wine's services must not inherit a pipe, or its reader never ends.
    { wineserver -p && wine cmd /c exit; } </dev/null &>/dev/null
}

_make_prefix() (
    export WINEPREFIX=$cache/prefix
    rm -rf "$WINEPREFIX"
    { wineboot -i && wine winecfg -v win10 && wineserver -w; } </dev/null &>/dev/null
    # Wine's own C runtime lacks crealf, which numpy calls.
    cp --remove-destination "$work/python/ucrtbase.dll" "$WINEPREFIX/drive_c/windows/system32"
    # pyserial binds CM_MapCrToWin32Err, which Wine lacks, and calls it only for a USB device. An unused export that
    # sorts in the same place takes that name. Wine loads the changed copy only without its own mark.
    LC_ALL=C sed -i 's/CM_Merge_Range_List/CM_MapCrToWin32Err\x00/; s/Wine builtin DLL/Changed for test/' \
        "$WINEPREFIX/drive_c/windows/system32/cfgmgr32.dll"
    touch "$WINEPREFIX/complete"
)

# install_for_windows REQUIREMENT ...
install_for_windows() {
    rm -rf "$work"/python/{lib,bin}  # noarch packages land in a Unix layout, which clashes with Lib/
    rm "$work/python/DLLs/_wmi.pyd" # Wine aborts in it, and Python does without
    uv pip install -q --python-platform windows --python-version "$PYTHON_VERSION" --only-binary :all: \
        --target "$work/python/Lib/site-packages" "$@"
}

# Under Wine, Python's standard streams must be pipes, not files.
windows_python() {
    true | WINEPATH="Z:$work/python;Z:$work/python/Library/bin" wine "$work/python/python.exe" "$@" 2>&1 | cat
}
