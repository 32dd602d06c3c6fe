"""What a command makes sure of before it starts."""

from sqlmine import api
from sqlmine.errors import Error
from sqlmine.result import Result


def open_rules(db: str, into: str) -> Result:
    result = api.open(db, into)
    if not isinstance(result, Result):
        raise Error(f"The run {into!r} holds GUHA hypotheses, not rules.")
    return result
