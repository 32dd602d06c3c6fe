"""Small files and what they must give."""

import sqlmine

LONG = "order,item,qty\n1,milk,2\n1,rye bread,1\n2,milk,10\n3,tea,-1\n"
BASKETS = "milk,rye bread\nmilk\ntea\n"
CLEAN = (3, {"milk": 2, "rye bread": 1, "tea": 1, "milk+rye bread": 1})
COLUMNS = {"transaction": "order", "item": "item"}


class Miner:
    """Saves content and mines it, giving N and each itemset's count."""

    def __init__(self, folder):
        self.folder = folder

    def __call__(self, content, name="data.csv", **options):
        return self.source(self.save(content, name), **options)

    def save(self, content, name):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def source(self, source, **options):
        self.result = sqlmine.mine(str(source), **{"min_count": 1, **options})
        self.notes = " ".join(self.result.notes)
        rows = self.result.itemsets.to_dicts()
        counts = {"+".join(row["items"]): row["support_count"] for row in rows}
        return self.result.transactions, counts
