{% from "search/lattice.sql" import key %}
{% set segment = "parent ASC, " if segments else "" %}
-- One row per item that may be frequent: the candidates of level 1. The most popular comes first.
-- Each segment has items of its own, so its itemsets are a tree of their own.
WITH likely AS (
{% if segments %}
    SELECT counted.name, counted.parent, counted.line_count, segments.transactions, segments.min_count
    FROM {{ line_counts }} AS counted
    JOIN {{ segments }} AS segments ON segments.segment = counted.parent
    WHERE segments.is_mined = 1 AND counted.line_count >= segments.min_count
{% else %}
    SELECT name, parent, line_count FROM {{ line_counts }} WHERE line_count >= {{ min_count }}
{% endif %}
),

numbered AS (
    SELECT
        likely.*,
        CAST(row_number() OVER (ORDER BY {{ segment }}line_count DESC, name ASC) - 1 AS INTEGER) AS item,
        CAST(row_number() OVER (ORDER BY {{ segment }}name ASC) AS INTEGER) AS name_rank
    FROM likely
)

SELECT
    numbered.*,
    {{ key("name_rank", salt) }} AS node,
    item{{ " - min(item) OVER (PARTITION BY parent)" if segments }} AS slot
FROM numbered
