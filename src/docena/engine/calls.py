"""Calls to the engine's exports, which all take and return 32-bit integers."""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from functools import partial

import wasmtime

Call = Callable[..., int]

_MOST_ARGUMENTS = 2
_WORDS_A_VALUE = 4  # wasmtime_val_raw_t takes 16 bytes


def bind(store: wasmtime.Store, function: wasmtime.Func) -> Call:
    """The function as a plain callable."""
    try:
        return _bind_directly(store, function)
    except AttributeError:
        return partial(function, store)


def _bind_directly(store: wasmtime.Store, function: wasmtime.Func) -> Call:
    """Goes straight to wasmtime's C API, by names that its Python package keeps private.

    The package's own call looks up and checks the signature every time, which takes longer than
    most searches.
    """
    ffi = wasmtime._ffi
    pointer = ctypes.c_void_p
    signature = ctypes.CFUNCTYPE(pointer, pointer, pointer, pointer, ctypes.c_size_t, pointer)
    call = signature(ctypes.cast(ffi.dll.wasmtime_func_call_unchecked, pointer).value or 0)
    context = ctypes.addressof(store._context().contents)
    handle = ctypes.addressof(function._func)
    arity = len(function.type(store).params)
    values = (ctypes.c_int32.__ctype_le__ * (_WORDS_A_VALUE * _MOST_ARGUMENTS))()
    trap = pointer()
    values_address, trap_address = ctypes.addressof(values), ctypes.addressof(trap)

    def direct_call(*arguments: int) -> int:
        if len(arguments) != arity:
            return int(function(store, *arguments))  # for its error
        values[: arity * _WORDS_A_VALUE : _WORDS_A_VALUE] = [*arguments]
        if call(context, handle, values_address, max(arity, 1), trap_address) or trap:
            trap.value = None
            raise RuntimeError("the engine has crashed")
        result: int = values[0]
        return result

    return direct_call
