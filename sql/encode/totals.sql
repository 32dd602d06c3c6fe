{% from "encode/macros.sql" import least_count %}
{% macro size(table) %}(SELECT count(*) FROM {{ table }}){% endmacro %}
-- One row: N, the least count that meets the thresholds, and what was ignored.
{# GROUP BY, as everywhere else: count(DISTINCT) may ignore the column's collation. #}
WITH ids AS (
    SELECT transaction_id{{ ", max(weight) AS times" if rows.is_weighted }}
    FROM {{ rows }}
    GROUP BY transaction_id
),

counted AS (
{% if rows.is_weighted %}
    SELECT coalesce(sum(times), 0) AS n, coalesce(max(times), 0) AS heaviest
    FROM ids
    WHERE transaction_id IS NOT NULL
{% else %}
    SELECT count(transaction_id) AS n, 1 AS heaviest FROM ids
{% endif %}
),

seen AS (
    SELECT
        count(*) AS row_count,
        count(*) - count(transaction_id) AS unidentified,
        {{ "count(CASE WHEN name IS NULL THEN transaction_id END)" if "name" in rows.columns else 0 }} AS itemless
    FROM {{ rows }}
)

SELECT
    CAST(counted.n AS BIGINT) AS transactions,
{% if segments %}
    CAST(coalesce(
        (SELECT min(segments.min_count) FROM {{ segments }} AS segments WHERE is_mined = 1), {{ min_count or 1 }}
    ) AS BIGINT) AS min_count,
{% else %}
    {{ least_count("counted.n", min_count, min_support) }} AS min_count,
{% endif %}
    CAST(counted.heaviest AS BIGINT) AS heaviest_weight,
    CAST({{ size((cuts.values() | first).before) if cuts else "seen.row_count" }} AS BIGINT) AS source_rows,
    CAST(seen.unidentified AS BIGINT) AS rows_without_transaction,
    CAST(seen.itemless AS BIGINT) AS rows_without_item,
{% for reason in reasons %}
    {% set cut = cuts.get(reason) %}
    CAST({{ size(cut.transactions) if cut else 0 }} AS BIGINT) AS {{ reason }}_transactions,
    CAST({{ size(cut.before) ~ " - " ~ size(cut.after) if cut else 0 }} AS BIGINT) AS {{ reason }}_rows{{ "," if not loop.last }}
{% endfor %}
FROM counted
CROSS JOIN seen
