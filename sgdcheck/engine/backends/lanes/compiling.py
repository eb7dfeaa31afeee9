"""Compile functions with LLVM, and keep their machine code for later processes."""

import ctypes
import threading
from collections.abc import Callable, Hashable
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any, Protocol

from llvmlite import binding, ir

from sgdcheck.engine.backends.lanes.emitter import Emitter
from sgdcheck.engine.cache import Cache, code_cache
from sgdcheck.engine.host import target

# A function takes 2 to 30 kB.
_LIMIT_BYTES = 50_000_000

# An engine runs code for as long as it lives, and calls on it may not overlap.
_lock = threading.Lock()
_addresses: dict["Native", int] = {}


class Native(Hashable, Protocol):
    """Its `repr` and the engine's source must together determine the code."""

    def emit(self, code: Emitter) -> None: ...


def address_of(function: Native) -> int:
    if function not in _addresses:
        with _lock:
            if function not in _addresses:
                _addresses[function] = _load(function)
    return _addresses[function]


def is_ready(function: Native) -> bool:
    """Whether `address_of` has nothing to compile."""
    return function in _addresses or _stored(code_cache()).holds(_name(function))


def as_callable(function: Native) -> Callable[[int, int], None]:
    """It lets go of the interpreter's lock while it runs."""
    return ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p)(address_of(function))


def module_of(function: Native) -> Any:
    module = ir.Module()
    code = Emitter(module, _name(function))
    function.emit(code)
    code.builder.ret_void()
    return module


def assembly(function: Native) -> str:
    with _lock:
        return str(_machine().emit_assembly(_optimised(function)))


def _load(function: Native) -> int:
    name, stored = _name(function), _stored(code_cache())
    if not (content := stored.recall(name)):
        content = _machine().emit_object(_optimised(function))
        stored.remember(name, content)
    engine = _engine()
    engine.add_object_file(binding.ObjectFileRef.from_data(content))
    engine.finalize_object()
    return int(engine.get_function_address(name))


def _optimised(function: Native) -> Any:
    machine = _machine()
    module = binding.parse_assembly(str(module_of(function)))
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    # The code is emitted nearly as it should run, and further passes only take time.
    passes = binding.create_new_module_pass_manager()
    passes.add_sroa_pass()
    passes.add_loop_rotate_pass()
    passes.add_instruction_combine_pass()
    passes.run(module, binding.create_pass_builder(machine, binding.create_pipeline_tuning_options()))
    return module


def _name(function: Native) -> str:
    return f"sgdcheck_{blake2b(repr((function, target())).encode(), digest_size=16).hexdigest()}"


@cache
def _stored(folder: Path) -> Cache:
    """If the folder cannot be written, each process compiles for a moment, which needs no warning."""
    return Cache(folder, warnings=[], limit=_LIMIT_BYTES)


def _new_machine() -> Any:
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    name, features = target()
    triple = binding.Target.from_triple(binding.get_process_triple())
    return triple.create_target_machine(name, features, jit=True)


_machine = cache(_new_machine)


@cache
def _engine() -> Any:
    machine = _new_machine()  # the engine takes it over
    binding.check_jit_execution()
    return binding.create_mcjit_compiler(binding.parse_assembly(""), machine)
