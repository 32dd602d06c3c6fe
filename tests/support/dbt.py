"""A small dbt project on a DuckDB file."""

import subprocess
from contextlib import contextmanager

import duckdb

from tests.support.engines.warehouse import Warehouse

FILES = {
    "dbt_project.yml": "name: shop\nprofile: shop\nflags: {send_anonymous_usage_stats: false}",
    "profiles.yml": "shop: {target: dev, outputs: {dev: {type: duckdb, path: shop.duckdb}}}",
    "models/sources.yml": "sources: [{name: till, schema: main, tables: [{name: lines}]}]",
    "models/orders.sql": "SELECT * FROM {{ source('till', 'lines') }}",
}


class Project:
    def __init__(self, program, folder):
        self.program, self.folder = program, folder
        self.models, self.database = folder / "models", folder / "shop.duckdb"
        self.models.mkdir()
        for name, text in FILES.items():
            (folder / name).write_text(text)

    @contextmanager
    def opened(self):
        # dbt may bring an older DuckDB than ours.
        with duckdb.connect(
            self.database, config={"storage_compatibility_version": "v1.4.0"}
        ) as db:
            yield Warehouse(db, "duckdb")

    def run(self, command):
        return subprocess.run(
            [self.program, command], cwd=self.folder, capture_output=True, text=True, timeout=600
        )
