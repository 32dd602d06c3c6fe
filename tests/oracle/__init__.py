"""The right answers, by brute force. Nothing here imports sqlmine."""

from tests.oracle import encoding, guha, measures, mining, selection, use

__all__ = ["encoding", "guha", "measures", "mining", "selection", "use"]
