"""The cache never runs other machine code than the source says. Each call stands for a new process."""

import ctypes
from dataclasses import dataclass, field

import pytest

from sgdcheck.engine import cache
from sgdcheck.engine.backends.lanes import compiling


@dataclass(frozen=True)
class Answer:
    """What it computes is missing from its name, as the engine's source is."""

    number: int = field(repr=False)
    emitted: list = field(repr=False, compare=False)

    def emit(self, code):
        self.emitted.append(self.number)
        code.arguments[0] = self.number


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SGDCHECK_CODE_CACHE", str(tmp_path / "code"))
    return tmp_path / "code"


@pytest.fixture
def run(folder, monkeypatch):
    """The function's result, and whether it was loaded."""

    def run(number):
        engine = compiling._engine.__wrapped__()
        with monkeypatch.context() as process:
            process.setattr(cache, "software", lambda: {"the engine's source": number})
            process.setattr(compiling, "_addresses", {})
            process.setattr(compiling, "_engine", lambda: engine)
            process.setattr(compiling, "_stored", compiling._stored.__wrapped__)
            function, result = Answer(number, []), ctypes.c_int64()
            compiling.as_callable(function)(ctypes.addressof(result), None)
        return result.value, not function.emitted

    return run


def bit_flipped(content):
    place = len(content) // 2
    return content[:place] + bytes([content[place] ^ 1]) + content[place + 1 :]


@pytest.mark.parametrize("damage", [lambda content: content[:-40], bit_flipped], ids=["cut", "flipped"])
def test_damage_is_repaired(run, folder, damage):
    run(2)
    (file,) = folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert [run(2), run(2)] == [(2, False), (2, True)]


def test_another_source_has_code_of_its_own(run):
    assert [run(2), run(3), run(3), run(2)] == [(2, False), (3, False), (3, True), (2, True)]


def test_processors_that_share_a_folder_have_code_of_their_own(run, monkeypatch):
    run(2)
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(compiling, "target", lambda: ("another", ""))
        assert run(2) == (2, False)
    assert run(2) == (2, True)


def test_no_folder_to_write_to(run, folder):
    folder.write_text("a file in its place")
    assert [run(2), run(2)] == [(2, False)] * 2


def test_no_code_is_kept_among_the_results(run, temporary_cache):
    run(2)
    assert not list(temporary_cache.iterdir())
