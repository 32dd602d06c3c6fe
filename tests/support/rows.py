"""Mines a few rows that are written out in a test."""

import sqlmine
from tests.support.results import counts


def mine_rows(rows, columns, **options):
    options = {"transaction": "tid", "item": "item", "min_count": 1} | options
    return sqlmine.mine(f"FROM (VALUES {rows}) t ({columns})", **options)


def singles(select, **options):
    options = {"layout": "attributes", "min_count": 1, "max_length": 1} | options
    return counts(sqlmine.mine(select, **options))
