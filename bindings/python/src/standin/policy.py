"""Trained networks."""

import ctypes
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from . import _calls
from . import _header as c
from ._library import call, handles, read_sized, take_bytes
from .recording import Recording


@dataclass(frozen=True)
class Score:
    """How well a policy predicts recordings, beside two baselines, in nats a decision. Lower is better."""

    steps: int
    nll: float
    marginal_nll: float
    repeat_nll: float


@dataclass(frozen=True)
class Diagnosis:
    """Why a bot plays as it does. All but `text` is laid out as in the JSON of `standin diagnose`."""

    text: str
    advice: list[str]
    heads: list[dict[str, Any]]
    unfamiliar: dict[str, Any] | None
    stuck: dict[str, Any] | None

    def __str__(self) -> str:
        return self.text


class Policy(_calls.Policy):
    """A network that is ready to run, from the bytes of a `.standin` file."""

    @property
    def parameters(self) -> int:
        return int(self._info.parameters)

    @property
    def fingerprint(self) -> int:
        """A hash of its weights and temperature, which stripping does not change."""
        return int(self._info.fingerprint)

    @property
    def is_onnx(self) -> bool:
        """Whether it is an imported graph that ONNX Runtime runs."""
        return bool(self._info.is_onnx)

    @property
    def has_hand(self) -> bool:
        """Whether it picks exact turns and axes within its grid's cells."""
        return bool(self._info.has_hand)

    @property
    def sensing_delay_us(self) -> int:
        return int(self._info.sensing_delay_us)

    def diagnose(self, shown: Sequence[Recording], played: Sequence[Recording] = ()) -> Diagnosis:
        """`shown` is what it learned from, and `played` its own play: by default, a policy's steps in `shown`."""
        text, figures = c.POINTER(), c.POINTER()
        call("policy_diagnose", self, *handles(shown), *handles(played), ctypes.byref(text), ctypes.byref(figures))
        found = json.loads(take_bytes(figures.value))
        parts = (found[key] for key in ("advice", "heads", "unfamiliar", "stuck"))
        return Diagnosis(take_bytes(text.value).decode(), *parts)

    @cached_property
    def _info(self) -> c.PolicyInfo:
        return read_sized(c.PolicyInfo, "policy_info", self)
