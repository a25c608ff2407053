"""Builds the compiled solver. The rest of the package is described in pyproject.toml.

ODDTRICK_COMPILE is `try` (the default), `require` to fail if the solver does not build, or `skip`.
"""

import os
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

MODE = os.environ.get("ODDTRICK_COMPILE") or "try"
if MODE not in ("try", "require", "skip"):
    sys.exit(f"ODDTRICK_COMPILE must be try, require or skip, not {MODE!r}.")

SOLVER = Extension(
    "oddtrick.solver.kernel.compiled",
    ["src/oddtrick/solver/kernel/compiled.pyx"],
    include_dirs=["src/oddtrick/solver/kernel"],
    optional=MODE == "try",
)


class BuildSolver(build_ext):
    """Always builds afresh, since file times do not tell whether an earlier build fits the source."""

    def run(self):
        # Whatever fails below, no earlier build may be left to pass for this one.
        file = self.get_ext_filename(SOLVER.name)
        Path(self.build_lib, file).unlink(missing_ok=True)
        if self.inplace:
            Path("src", file).unlink(missing_ok=True)
        self.force = True
        try:
            super().run()
        except Exception as error:  # Cython, and setuptools on finding no compiler, each have their own
            if not SOLVER.optional:
                raise
            self.warn(f"going on without the compiled solver: {error!r}")

    def build_extension(self, extension):
        from Cython.Build import cythonize

        (in_c,) = cythonize([extension], build_dir=self.build_temp, force=True, include_path=["src"])
        # setuptools keeps notes on the object that it passed in, so that one must go back to it.
        extension.sources = in_c.sources
        # Fused arithmetic rounds otherwise, and the daily deal's bots must choose alike on every processor.
        options = ["-O3", "-g0", "-ffp-contract=off"]
        extension.extra_compile_args = ["/O2"] if self.compiler.compiler_type == "msvc" else options
        super().build_extension(extension)


setup(ext_modules=[] if MODE == "skip" else [SOLVER], cmdclass={"build_ext": BuildSolver})
