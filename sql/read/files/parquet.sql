-- One row per row of the files. A folder named like a=1 adds no column.
SELECT *
FROM read_parquet([{{ paths | join(", ") }}], hive_partitioning = false, union_by_name = true)
{% if most is not none %}
LIMIT {{ most }}
{% endif %}
