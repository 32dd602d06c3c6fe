{% set types = {"format_version": "INTEGER", "highest_support": "DOUBLE", "seconds": "DOUBLE"} %}
-- One row: what this run read, did and found.
WITH highest AS (
    SELECT coalesce(max(CAST(item.support_count AS DOUBLE) / greatest(thresholds.transactions, 1)), 0) AS highest_support
    FROM {{ itemsets.highest_counts }} AS item
    JOIN {{ itemsets.thresholds }} AS thresholds ON thresholds.segment = item.segment AND thresholds.is_mined = 1
)

SELECT
{% for name, is_count in columns.items() %}
    CAST({{ facts.get(name, name) }} AS {{ types.get(name, "BIGINT" if is_count else "TEXT") }}) AS {{ name }}{{ "," if not loop.last }}
{% endfor %}
FROM {{ itemsets.transactions.totals.table }} AS totals
CROSS JOIN highest
