"""The sentence encoder: a downloaded model that gives sentences of like meaning like vectors."""

from __future__ import annotations

from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gamemaster.errors import UserError

if TYPE_CHECKING:
    from gamemaster.sound import Samples as Vector

_NETWORK, _TOKENIZER = "model_quantized.onnx", "tokenizer.json"
_REMEMBERED = 1024  # texts: a deck's places recur, and so do the guesses at one utterance


class Encoder:
    """It loads at its first use, since typed sentences that keep to the templates never need it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.encode = lru_cache(_REMEMBERED)(self._encode)
        for needed in (_NETWORK, _TOKENIZER):
            if not (folder / needed).is_file():
                raise UserError(f"{folder} is not a meaning model: it has no {needed}")

    def _encode(self, text: str) -> Vector:
        import numpy as np

        tokenizer, network = self._loaded
        ids = np.array([tokenizer.encode(text).ids])
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean: Vector = network.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        from tokenizers import Tokenizer

        from gamemaster.networks import open_network

        try:
            tokenizer = Tokenizer.from_file(str(self._folder / _TOKENIZER))
        except Exception as error:  # it raises nothing narrower
            raise UserError(f"{self._folder / _TOKENIZER} cannot be loaded") from error
        tokenizer.padding = None
        return tokenizer.compile(), open_network(self._folder / _NETWORK)
