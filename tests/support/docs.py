"""Reads the examples in the docs."""

import re

from tests.support import ROOT


def blocks(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def commands(page):
    text = "".join(blocks((ROOT / "docs" / page).read_text(), "sh"))
    return text.replace("\\\n", "").splitlines()
