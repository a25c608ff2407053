# Sourced by the scripts beside it, which set $scripts to this folder.

# find_python GROUP: set $python to a Python that is new enough, preferring that of .venvs/GROUP.
find_python() {
    for python in "$scripts/../.venvs/$1/bin/python" python3.11 python3 python3.14 python3.13 python3.12 python; do
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
    done
    echo "Oddtrick needs Python 3.11 or later, and there is none on PATH." >&2
    exit 1
}

# launch GROUP MODULE [ARGUMENT...]: run a module in the environment for requirements/GROUP.txt.
launch() {
    find_python "$1"
    exec "$python" "$scripts/environment.py" "$@"
}
