"""The kernel cache's key and bound, and what NVRTC is asked for."""

import os

import pytest

import solverbind as sb
from solverbind.runtime import kernel_cache

SOURCE = 'extern "C" __global__ void f() {}'


class Card:
    architecture, driver_version = "sm_90", 13000

    def __init__(self, compiler):
        self.compiler, self.compiled = compiler, []

    def describe_compiler(self, architecture):
        return self.compiler

    def compile(self, source, architecture):
        self.compiled.append(source)
        return bytes(1000)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SOLVERBIND_CACHE", str(tmp_path))
    return tmp_path


@pytest.fixture
def nvrtc():
    pytest.importorskip("cuda.bindings")
    return pytest.importorskip("solverbind.runtime.nvrtc")


def test_another_compiler_compiles_again(folder):
    cards = [Card("NVRTC 13.0"), Card("NVRTC 13.0"), Card("NVRTC 12.9")]
    for card in cards:
        kernel_cache._image(card, SOURCE, "f")
    assert [len(card.compiled) for card in cards] == [1, 0, 1]


def test_the_entries_used_longest_ago_are_deleted(folder, monkeypatch):
    monkeypatch.setattr(kernel_cache, "MAX_CACHE_BYTES", 3500)
    (other := folder / "notes.txt").write_bytes(bytes(5000))
    card = Card("NVRTC 13.0")
    for age, name in enumerate("abc"):
        kernel_cache._image(card, name, name)
        os.utime(next(folder.glob(f"{name}-*")), (age, age))
    for name in "ad":
        kernel_cache._image(card, name, name)
    assert sorted(path.name[0] for path in folder.glob("?-*")) == list("acd") and other.exists()


def test_the_key_has_the_version_and_the_options(nvrtc):
    assert nvrtc.describe("sm_90").split() == ["NVRTC", nvrtc._load()[0], *nvrtc._options("sm_90")]


def test_a_card_newer_than_nvrtc_gets_ptx(nvrtc):
    assert nvrtc.compile_source(SOURCE, "sm_90").startswith(b"\x7fELF")
    assert b".entry f(" in nvrtc.compile_source(SOURCE, "sm_990")


def test_a_card_older_than_nvrtc_is_named(nvrtc):
    with pytest.raises(sb.MissingLibraryError, match="as old as sm_30"):
        nvrtc.describe("sm_30")
