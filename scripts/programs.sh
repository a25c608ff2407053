# Sourced by scripts/test: the programs that some tests need.

has_chromium() {
    for browser in chromium chromium-browser google-chrome; do
        command -v "$browser" >/dev/null && return 0
    done
    return 1
}

# Debian keeps the server's programs off PATH.
has_postgresql() {
    for program in /usr/lib/postgresql/*/bin/initdb initdb; do
        command -v "$program" >/dev/null && return 0
    done
    return 1
}

# WebKit is the engine of every browser on an iPhone. This build of it needs a display.
has_webkit() {
    command -v WebKitWebDriver >/dev/null && command -v Xvfb >/dev/null
}

apt_get() {
    DEBIAN_FRONTEND=noninteractive apt-get --yes --quiet "$@" </dev/null 2>&1
}

# This build of Chromium runs the browser tests faster. They can do without it, and not every system has it.
provide_headless_shell() {
    command -v chromium-headless-shell >/dev/null && return 0
    if [ "$(id -u)" = 0 ] && apt-cache show chromium-headless-shell >/dev/null 2>&1; then
        apt_get install --no-install-recommends chromium-headless-shell >/dev/null || true
    fi
}

# provide PROGRAM TESTS [PACKAGES]. It installs only for root, as in a container, and never asks for more rights.
# It never fails, since the other tests are worth running without the package.
provide() {
    "has_$1" && return 0
    packages=${3:-$1}
    if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
        echo "Installing $1 for the $2 tests. This happens once." >&2
        # One broken package source fails the update, yet the others may still have the package.
        said=$(apt_get update || true; apt_get install --no-install-recommends $packages) || echo "$said" >&2
        "has_$1" && return 0
    fi
    echo "The $2 tests will be skipped: $1 is not installed." >&2
    echo "To run them, install it with your package manager. Debian and Ubuntu call the package $packages." >&2
}
