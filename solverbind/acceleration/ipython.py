"""`%load_ext solverbind` switches `accelerate` on, and `%solverbind` then shows its report."""

from typing import Any

from solverbind.acceleration import accelerate


def load(shell: Any) -> None:
    calls = shell.meta.solverbind = accelerate()

    def solverbind(line: str) -> object:
        """Shows which calls of linear algebra solverbind has taken, and which it has left."""
        return calls

    shell.register_magic_function(solverbind)


def unload(shell: Any) -> None:
    shell.meta.solverbind.close()
