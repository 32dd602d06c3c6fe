"""A DB-API connection that sqlmine knows nothing about."""


class Cursor:
    """DB-API over a chdb session, whose connection can be lost after some statements."""

    def __init__(self, session, statements_left=float("inf")):
        self.session, self.statements_left = session, statements_left

    def cursor(self):
        return self

    def close(self):
        pass

    def execute(self, sql):
        self.statements_left -= 1
        if self.statements_left < 0:
            raise ConnectionError("connection lost")
        self.table = self.session.query(sql, "ArrowTable")
        self.description = [(name,) for name in self.table.column_names]

    def fetchall(self):
        return [tuple(row.values()) for row in self.table.to_pylist()]
