# Installs outside tools on first use, and keeps them between runs.

TOOLS="${STANDIN_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/standin-tools}"
export PATH="$TOOLS/bin:$PATH"

step() { printf '\n== %s (at %d s)\n' "$*" "$SECONDS"; }

need_packages() {
    dpkg -s "$@" >/dev/null 2>&1 && return
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >/dev/null
}

# need_crate NAME VERSION
need_crate() {
    [ "$("$1" --version 2>/dev/null)" = "$1 $2" ] && return
    # An unoptimised build is quicker to make, and quick enough to run.
    cargo install --quiet --debug --locked --force --root "$TOOLS" --version "$2" "$1"
}

# Installs conda-forge packages into a folder of their own, and prints its path.
from_conda() {
    local folder="$TOOLS/$(tr -c 'A-Za-z0-9.\n' _ <<<"$*")"
    if [ ! -e "$folder/complete" ]; then
        rm -rf "$folder"
        micromamba create --quiet --yes --prefix "$folder" --channel conda-forge "$@" >&2
        touch "$folder/complete"
    fi
    echo "$folder"
}

# Prints the path of a C compiler that links against glibc 2.28.
old_glibc_linker() { echo "$(from_conda gcc_impl_linux-64=13 sysroot_linux-64=2.28)/bin/x86_64-conda-linux-gnu-gcc"; }

# Puts a Python with these packages first on the path.
need_python() {
    [ -x "$TOOLS/python/bin/pip" ] || python3 -m venv "$TOOLS/python"
    "$TOOLS/python/bin/pip" install --quiet --disable-pip-version-check "$@"
    export PATH="$TOOLS/python/bin:$PATH"
}

# only_matching PATTERN LINES: fails if there are no lines, and shows any that do not match.
only_matching() {
    [ -n "$2" ] && ! grep --extended-regexp --invert-match "$1" <<<"$2"
}

need_onnx_runtime() {
    need_python onnxruntime==1.32.0
    ORT_DYLIB_PATH="$(echo "$TOOLS"/python/lib/*/site-packages/onnxruntime/capi/libonnxruntime.so.*)"
    export ORT_DYLIB_PATH ORT_DISABLE_TELEMETRY=1 STANDIN_REQUIRE_ORT=1
}

# type_check_fragments PYTHON PAGE...: holds the pages' Python to the package's types, which the manual itself leaves out.
type_check_fragments() {
    local source
    source="$(python3 tools/docs/fragments.py python "${@:2}")"
    MYPYPATH=bindings/python/src "$1" -m mypy --config-file= --cache-dir /dev/null --check-untyped-defs --follow-imports silent \
        --disable-error-code assignment --command "$source"
}
