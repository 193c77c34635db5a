"""Imports an optional hardware library, or says how to install it."""

import importlib
from types import ModuleType

from gamemaster.errors import UserError


def require(module: str, *, extra: str) -> ModuleType:
    try:
        return importlib.import_module(module)
    except ImportError:
        raise UserError(f"{module.partition('.')[0]} is not installed: {how_to_install(extra)}") from None


def how_to_install(extra: str) -> str:
    return f'run .venv/bin/pip install --editable ".[{extra}]" in the checkout'
