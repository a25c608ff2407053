# Sourced by scripts/test.

has_chromium() {
    for browser in chromium chromium-browser google-chrome; do
        command -v "$browser" >/dev/null && return 0
    done
    return 1
}

# sudo -n fails where it would ask for a password.
as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi
}

apt_get() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get --yes --quiet "$@" </dev/null 2>&1
}

# Never fails: the other tests are worth running without a browser.
provide_chromium() {
    has_chromium && return 0
    if command -v apt-get >/dev/null && as_root true 2>/dev/null; then
        echo "Installing Chromium for the browser tests. This happens once." >&2
        # One broken package source fails the update, yet the others may still have Chromium.
        said=$(apt_get update || true; apt_get install --no-install-recommends chromium) || echo "$said" >&2
        has_chromium && return 0
    fi
    echo "The browser tests will be skipped: no chromium, chromium-browser or google-chrome is on PATH." >&2
    echo "Install one with your package manager, for example: sudo apt-get install chromium" >&2
}
