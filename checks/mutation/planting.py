"""Put a mutant into this process. No file is written."""

import gc
import sys
from collections.abc import Collection, Iterator
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, FunctionType
from unittest.mock import patch

from checks.mutation.mutants import Mutant


class Loaded:
    """The functions of some files that have been imported, and the caches round them."""

    def __init__(self, paths: Collection[Path]) -> None:
        names = set(map(str, paths))
        everything = gc.get_objects()
        self._functions = {
            (each.__code__.co_filename, each.__code__.co_firstlineno, each.__code__.co_name): each
            for each in everything
            if type(each) is FunctionType and each.__code__.co_filename in names
        }
        self._caches = [
            each
            for each in everything
            if type(each).__name__ == "_lru_cache_wrapper"
            and each.__wrapped__ in self._functions.values()
        ]

    def forget(self) -> None:
        """A remembered answer would hide a line from the trace, and a mutant from a test."""
        for cache in self._caches:
            cache.cache_clear()

    def plant(self, mutant: Mutant) -> bool:
        """Swap one function's code, if the change is of a kind that allows it."""
        if (node := mutant.site.function) is None:
            return False
        first = min([node.lineno, *(decorator.lineno for decorator in node.decorator_list)])
        function = self._functions.get((str(mutant.path), first, node.name))
        code = next(
            code
            for code in _within(mutant.compiled())
            if (code.co_firstlineno, code.co_name) == (first, node.name)
        )
        if function is None or function.__code__.co_freevars != code.co_freevars:
            return False
        function.__code__ = code
        return True


def _within(code: CodeType) -> Iterator[CodeType]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield inner
            yield from _within(inner)


def plant_on_import(path: Path, code: CodeType, folders: Collection[Path]) -> None:
    """Forget the modules from these folders. When `path` is next imported, `code` runs instead."""
    prefixes = tuple(f"{folder}/" for folder in folders)
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__dict__", {}).get("__file__")).startswith(prefixes):
            del sys.modules[name]
    usual = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        return code if loader.path == str(path) else usual(loader, name)

    patch.object(SourceFileLoader, "get_code", get_code).start()
