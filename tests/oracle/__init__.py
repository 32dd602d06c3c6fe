"""The right answers, by brute force. Nothing here imports sqlmine."""

from tests.oracle import adjusted, encoding, guha, measures, mining, selection, use

__all__ = ["adjusted", "encoding", "guha", "measures", "mining", "selection", "use"]
