-- One row if some wanted itemset was not sought before, and otherwise none.
SELECT wanted.itemset_id
FROM {{ wanted }} AS wanted
LEFT JOIN {{ sought }} AS sought ON sought.itemset_id = wanted.itemset_id
WHERE coalesce(sought.size, 0) = 0
LIMIT 1
