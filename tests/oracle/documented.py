"""What docs/choosing.md promises, read from the page so that the code is held to it."""

import re
from ast import literal_eval
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs" / "choosing.md").read_text("utf-8")


def paragraph_with(phrase):
    found = [text for text in PAGE.split("\n\n") if phrase in " ".join(text.split())]
    assert len(found) == 1, f"The oracle needs one paragraph of docs/choosing.md with {phrase!r}."
    return found[0]


# The options under which `_itemsets` holds only what the rules use.
NARROWING = set(re.findall(r"`([a-z]\w*)`", paragraph_with("`_itemsets` holds only")))
# What a run with no threshold uses.
FIRST_LOOK = {
    name: literal_eval(value)
    for name, value in re.findall(r"`(\w+)=([^`]+)`", paragraph_with("With no `min_support`"))
}
