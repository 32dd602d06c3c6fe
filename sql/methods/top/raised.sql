-- The itemsets of a level that reach their segment's floor, with the count that longer ones need.
SELECT {{ level_columns("level", level) }}, longer.min_count
FROM {{ level }} AS level
JOIN {{ floor }} AS own ON own.segment = level.segment
JOIN {{ longer }} AS longer ON longer.segment = level.segment
WHERE level.support_count >= own.min_count
