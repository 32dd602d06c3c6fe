-- One row: what this run read, did and found.
SELECT
    CAST({{ format_version }} AS INTEGER) AS format_version,
    transactions,
    CAST({{ min_count }} AS BIGINT) AS min_count,
    CAST({{ algorithm }} AS TEXT) AS algorithm,
    CAST({{ source }} AS TEXT) AS source,
    CAST({{ options }} AS TEXT) AS options,
    CAST({{ reading }} AS TEXT) AS reading,
    CAST({{ roles }} AS TEXT) AS roles,
    CAST({{ segment_columns }} AS TEXT) AS segment_columns,
    CAST({{ bins }} AS TEXT) AS bins,
    CAST({{ remarks }} AS TEXT) AS remarks,
    source_rows,
    rows_without_transaction,
    rows_without_item,
    unknown_outcome_transactions,
    unknown_outcome_rows,
    oversized_transactions,
    oversized_rows,
    CAST({{ ungrouped_items }} AS BIGINT) AS ungrouped_items,
    CAST({{ negative_lines }} AS BIGINT) AS negative_lines,
    CASE WHEN transactions > 0 THEN coalesce(highest.support, 0) END AS highest_support,
{% for column, count in counts.items() %}
    CAST({{ count }} AS BIGINT) AS {{ column }},
{% endfor %}
    {# A script knows neither times nor levels, and is told from other runs by its clock. #}
    CAST({{ levels }} AS TEXT) AS levels,
    CAST({{ run_id | default("current_timestamp") }} AS TEXT) AS run_id,
    CAST({{ started_at | default("NULL") }} AS TEXT) AS started_at,
    CAST({{ seconds | default("NULL") }} AS DOUBLE) AS seconds
FROM {{ totals }} AS totals
CROSS JOIN (
    SELECT max(CAST(support_count AS DOUBLE) / greatest(parent_count, 1)) AS support FROM {{ item_counts }}
) AS highest
