#!/usr/bin/env bash
# Runs this checkout on a Windows build of Python, under Debian 12's Wine 8.
#   tools/wine.sh WORKDIR main.py sim arena --bot expert --record fight.axr
#   tools/wine.sh WORKDIR -m pytest
# Needs uv, micromamba, binutils and Debian's wine64. A window needs DISPLAY. WORKDIR is filled on the first call.
set -euo pipefail
work=$(realpath -m "${1:?usage: tools/wine.sh WORKDIR PYTHON_ARGUMENT...}")
shift
cd "$(dirname "$0")/.."
wine=/usr/lib/wine/wine64 python=$work/python site=$work/python/Lib/site-packages
# numpy needs functions that Wine 8's C runtime lacks; conda-forge ships Microsoft's.
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES="ucrtbase=n,b;winedbg.exe=d"
export PYTHONPYCACHEPREFIX="Z:${work//\//\\}\\pycache"

if [[ ! -x $wine ]]; then
    echo "There is no $wine. Install it with: apt-get install --no-install-recommends wine wine64" >&2
    exit 2
fi

if [[ ! -e $work/ready ]]; then
    mkdir -p "$work"
    micromamba create -q -y -r "$work/mamba" -p "$python" --platform win-64 -c conda-forge python=3.12
    # Wine 8 lacks VariantToString (for _wmi), CopyFile2 (for shutil) and ProcessPrng (for Rust extensions).
    rm "$python/DLLs/_wmi.pyd"
    echo 'import _winapi; del _winapi.CopyFile2' >"$site/sitecustomize.py"
    printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n' >"$work/prng.def"
    as /dev/null -o "$work/empty.o"
    objcopy -O pe-x86-64 "$work/empty.o"
    ld -m i386pep --shared -e 0 "$work/prng.def" "$work/empty.o" -o "$python/bcryptprimitives.dll"
    $wine reg add 'HKCU\Software\Wine' /v Version /d win10 /f </dev/null >/dev/null 2>&1
    touch "$work/ready"
fi

# Packages are installed again when the checkout, its dependencies or its version differ from last time.
wanted=$(pwd && cat pyproject.toml game/__init__.py)
if [[ ! -e $work/installed || $wanted != "$(<"$work/installed")" ]]; then
    uv export -q --group dev --no-emit-project --no-hashes |
        uv pip install -q --target "$site" --python-platform windows --python-version 3.12 --only-binary :all: -r -
    uv pip install -q --target "$site" --no-deps --reinstall -e .
    echo "Z:${PWD//\//\\}" >"$(echo "$site"/*axefall*.pth)"
    echo "$wanted" >"$work/installed"
fi

# Wine cannot hand Python a redirected file as a standard stream, but it can hand it a pipe.
$wine "$python/python.exe" "$@" </dev/null 2>&1 | cat
