{% from "significance/macros.sql" import level %}
-- One row per itemset whose every split passes at the level for its size.
SELECT itemset AS node
FROM {{ tests }}
GROUP BY itemset, itemset_size
HAVING max(fisher) <= {{ level("itemset_size", levels) }}
