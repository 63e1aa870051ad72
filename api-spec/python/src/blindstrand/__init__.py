"""Drives a lab's own Blindstrand node."""

from ._errors import Failed, Refused, Unreachable
from ._node import Node
from ._rows import Link, Pair

__all__ = ["Failed", "Link", "Node", "Pair", "Refused", "Unreachable"]
