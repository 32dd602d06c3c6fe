"""The right answers, by brute force. Nothing here imports sqlmine."""

from tests.oracle import adjusted, encoding, grouping, guha, measures, mining, selection, use

__all__ = ["adjusted", "encoding", "grouping", "guha", "measures", "mining", "selection", "use"]
