import subprocess
import sys


def test_no_name_in_the_package_hides_one_of_its_folders():
    # It needs a fresh interpreter, since importing a folder overwrites the name that hid it.
    script = """if True:
        import importlib, pkgutil, oddtrick.cli as cli
        names = dict(vars(cli))
        for _, name, _ in pkgutil.iter_modules(cli.__path__):
            module = importlib.import_module(f"oddtrick.cli.{name}")
            assert names.get(name, module) is module, name
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
