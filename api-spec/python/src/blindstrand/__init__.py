"""Drives a lab's own Blindstrand node."""

from ._errors import Failed, Finding, Refused, Unreachable
from ._networks import Member
from ._node import Node
from ._rows import Link, Pair

__all__ = ["Failed", "Finding", "Link", "Member", "Node", "Pair", "Refused", "Unreachable"]
