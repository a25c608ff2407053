# cython: language_level=3, infer_types=True, legacy_implicit_noexcept=True, cdivision=True
# cython: boundscheck=False, wraparound=False, show_performance_hints=False
# One module rather than several, so that the C compiler can inline across the files.

from cpython.exc cimport PyErr_CheckSignals
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy, memset

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline int first_bit(unsigned long long x) { unsigned long i; _BitScanForward64(&i, x); return i; }
    static __inline int last_bit(unsigned long long x) { unsigned long i; _BitScanReverse64(&i, x); return i; }
    #else
    #define first_bit(x) __builtin_ctzll(x)
    #define last_bit(x) (63 ^ __builtin_clzll(x))
    #endif
    """
    int first_bit(unsigned long long x) nogil
    int last_bit(unsigned long long x) nogil

include "bits.py"
include "board.py"
include "table.py"
include "sure_tricks.py"
include "features.py"
include "ordering.py"
include "budget.py"
include "search.py"
include "playouts.py"
include "interface.py"
