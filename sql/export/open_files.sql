-- One row per database file that this DuckDB connection has open.
SELECT path
FROM duckdb_databases()
WHERE path IS NOT NULL
