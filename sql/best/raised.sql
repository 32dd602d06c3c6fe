{% from "search/lattice.sql" import columns %}
-- The itemsets of a level that reach their segment's floor, with the count that longer ones need.
SELECT {{ columns("level", level, floor.segments, "longer.min_count") }}
FROM {{ level }} AS level
{% if floor.segments %}
JOIN {{ floor.segments }} AS own ON own.segment = level.segment
JOIN {{ longer.segments }} AS longer ON longer.segment = level.segment
{% endif %}
WHERE level.support_count >= {{ "own.min_count" if floor.segments else floor.min_count }}
