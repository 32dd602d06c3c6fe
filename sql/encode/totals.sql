{% macro size(table) %}(SELECT count(*) FROM {{ table.sql }}){% endmacro %}
-- One row: N, and what was ignored. In a run without segments it is also the one segment.
{# GROUP BY, as everywhere else: count(DISTINCT) may ignore the column's collation. #}
WITH ids AS (
    SELECT transaction_id, {{ "max(weight)" if rows.is_weighted else 1 }} AS transaction_weight
    FROM {{ rows }} AS line
    GROUP BY transaction_id
),

counted AS (
    SELECT coalesce(sum(transaction_weight), 0) AS n, coalesce(max(transaction_weight), 0) AS heaviest
    FROM ids
    WHERE transaction_id IS NOT NULL
),

seen AS (
    SELECT
        count(*) AS row_count,
        count(*) - count(transaction_id) AS unidentified,
        {{ "count(CASE WHEN name IS NULL THEN transaction_id END)" if "name" in rows.columns else 0 }} AS itemless
    FROM {{ rows }} AS line
)

SELECT
{% for reason in ["unknown_outcome", "oversized"] %}
    {% set cut = left_out.get(reason) %}
    CAST({{ size(cut.transactions) if cut else 0 }} AS BIGINT) AS {{ reason }}_transactions,
    CAST({{ size(cut.before) ~ " - " ~ size(cut.after) if cut else 0 }} AS BIGINT) AS {{ reason }}_rows,
{% endfor %}
    CAST(counted.n AS BIGINT) AS transactions,
    CAST(counted.heaviest AS BIGINT) AS heaviest_weight,
    CAST({{ size((left_out.values() | first).before) if left_out else "seen.row_count" }} AS BIGINT) AS source_rows,
    CAST(seen.unidentified AS BIGINT) AS rows_without_transaction,
    CAST(seen.itemless AS BIGINT) AS rows_without_item,
    CAST(0 AS INTEGER) AS segment,
    0e0 AS context_delta
FROM counted
CROSS JOIN seen
