"""Drives a lab's own Blindstrand node."""

from ._clusters import Clusters
from ._errors import Failed, Finding, Refused, Unreachable
from ._networks import Member
from ._node import Node
from ._rows import Link, Pair

__all__ = ["Clusters", "Failed", "Finding", "Link", "Member", "Node", "Pair", "Refused", "Unreachable"]
