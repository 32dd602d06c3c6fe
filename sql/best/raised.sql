{% from "search/lattice.sql" import columns %}
-- The itemsets of a level that reach their segment's floor.
SELECT {{ columns("level", level, segments, "segments.min_count") }}
FROM {{ level }} AS level
{% if segments %}
JOIN {{ segments }} AS segments ON segments.segment = level.segment
{% endif %}
WHERE level.support_count >= {{ "segments.min_count" if segments else min_count }}
