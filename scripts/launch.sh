# Sourced by the scripts beside it, which set $scripts to this folder.

# launch GROUP MODULE [ARGUMENT...]: run a module in the environment for requirements/GROUP.txt.
launch() {
    for python in "$scripts/../.venvs/$1/bin/python" python3.11 python3 python3.14 python3.13 python3.12 python; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            exec "$python" "$scripts/environment.py" "$@"
        fi
    done
    echo "Oddtrick needs Python 3.11 or later, and there is none on PATH." >&2
    exit 1
}
