# Sourced by the other scripts. `prepare_environment play|dev` makes .venv ready.

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
venv=$root/.venv
bin=$venv/bin

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

find_python() {
    for python in ${PYTHON:-} python3 python3.14 python3.13 python3.12 python3.11 python; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            return
        fi
    done
    fail "Gaps needs Python 3.11 or later: https://www.python.org/downloads/" \
        "Χρειάζεται Python 3.11 ή νεότερη: https://www.python.org/downloads/"
}

prepare_environment() {
    # The folder is part of the stamp, since a virtual environment cannot be moved.
    wanted="$root $(cksum <"$root/pyproject.toml")"
    for kind in dev "$1"; do
        if [ -x "$bin/python" ] && [ "$(cat "$venv/ready-$kind" 2>/dev/null)" = "$wanted" ]; then
            return
        fi
    done
    echo "Setting up Gaps, this once. / Γίνεται εγκατάσταση, μόνο αυτή τη φορά." >&2
    if ! "$bin/pip" --version >/dev/null 2>&1 || ! grep -qF "$venv" "$bin/pip"; then
        find_python
        "$python" -m venv --clear "$venv" >&2 ||
            fail "Python could not make a virtual environment." \
                "On Debian or Ubuntu, first run: sudo apt install python3-venv"
    fi
    extras=
    [ "$1" = play ] || extras="[$1]"
    if ! "$bin/python" -m pip install -e "$root$extras" </dev/null >"$venv/install.log" 2>&1; then
        tail -n 20 "$venv/install.log" >&2
        fail "The installation failed. Check the internet connection, and try again."
    fi
    # pip compiles what it copies, but an editable install is not copied.
    "$bin/python" -m compileall -q "$root/src" >/dev/null || true
    printf '%s\n' "$wanted" >"$venv/ready-$1"
}

# Installs Debian's packages, where this user may. Says whether it did.
install_packages() {
    [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null || return 1
    said=$({
        apt-get update -qq &&
            DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
    } </dev/null 2>&1) && return
    printf '%s\n' "$said" | tail -n 5 >&2
    return 1
}

# Makes sure of a program that Debian lacks: if it is not on PATH, it goes into .venv/bin.
prepare_program() {
    command -v "$1" >/dev/null || [ -x "$bin/$1" ] || {
        command -v micromamba >/dev/null ||
            fail "This needs $1. Put it on PATH, or install micromamba, which will then fetch it."
        micromamba create -y -q -p "$venv/programs/$1" --override-channels -c conda-forge "$1" \
            </dev/null >&2 || fail "micromamba could not install $1."
        ln -sf "$venv/programs/$1/bin/$1" "$bin/$1"
    }
}

has_chromium() { (cd "$root" && "$bin/python" -m tools.harness.chromium); }

has_fonts() {
    fc-list : family 2>/dev/null | grep -xE 'Roboto|DejaVu Sans' | sort -u | grep -c . | grep -qx 2
}

prepare_chromium() {
    has_chromium || install_packages chromium-headless-shell || install_packages chromium || true
    # The tests of fit measure the page in a phone's font and in a wide one.
    has_fonts || install_packages fontconfig fonts-dejavu-core fonts-roboto-unhinted ||
        fail "The browser tests need fontconfig, and the fonts Roboto and DejaVu Sans."
    command -v nginx >/dev/null || [ -x /usr/sbin/nginx ] || install_packages nginx-light ||
        fail "The browser tests need nginx, to serve the app as a plain host would."
    has_chromium || "$bin/python" -m playwright install chromium ||
        fail "The browser tests need Chromium. Install it, or set CHROMIUM to its path."
}

prepare_other_browsers() {
    missing=
    command -v firefox-esr >/dev/null || command -v firefox >/dev/null || missing=" firefox-esr"
    command -v WebKitWebDriver >/dev/null || missing="$missing webkit2gtk-driver"
    command -v Xvfb >/dev/null || missing="$missing xvfb"
    [ -z "$missing" ] || install_packages $missing ||
        fail "The tests of --browsers need more programs. Debian's names for them:$missing"
}

# Once, rather than by several tests at the same time.
compile_solver() {
    "$bin/python" -c 'from gaps import solver; solver.prepare()' &
    (cd "$root" && "$bin/python" -c 'from tools.wasm import compiled_kernels; compiled_kernels()')
    wait $!
}

# Makes node_modules ready. The game itself needs no Node.
prepare_node() {
    command -v npm >/dev/null || install_packages npm || true
    node -e 'process.exit(+(parseInt(process.versions.node) < 18))' 2>/dev/null &&
        command -v npm >/dev/null ||
        fail "This needs Node.js 18 or later, with npm: https://nodejs.org/"
    wanted=$(cksum <"$root/package-lock.json")
    [ "$(cat "$root/node_modules/.ready" 2>/dev/null)" != "$wanted" ] || return 0
    (cd "$root" && npm ci --silent --no-audit --no-fund --ignore-scripts) >&2 ||
        fail "npm could not install its packages. Check the internet connection, and try again."
    printf '%s\n' "$wanted" >"$root/node_modules/.ready"
}
