-- One row per generator and generator of what it becomes with one more item, and how many items do that.
SELECT itemset_id, generator, count(*) AS items_added
FROM {{ extensions }}
WHERE wider_count < support_count
    AND {{ confident("wider_count", "support_count", min_confidence) }}
GROUP BY itemset_id, generator
