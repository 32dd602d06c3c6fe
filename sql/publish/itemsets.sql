{% from "publish/macros.sql" import segment_columns, with_segments %}
-- One row per frequent itemset.
SELECT
    itemset.items,
    CAST(array_length(itemset.items) AS INTEGER) AS size,
    itemset.support_count,
    CAST(itemset.support_count AS DOUBLE) / {{ "itemset.transactions" if segments else transactions }} AS support,
    CAST(itemset.support_count AS DOUBLE) / itemset.top_count AS all_confidence{{ segment_columns(by) }}
FROM {{ itemsets }} AS itemset
{{ with_segments(segments, "itemset") }}
