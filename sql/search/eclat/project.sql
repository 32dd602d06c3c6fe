{% from "search/eclat/lists.sql" import intersected %}
-- One row per prefix that some candidates share, and block of its TID list.
WITH parents AS (
    SELECT DISTINCT parent AS itemset_id FROM {{ candidates }}
),

prefixes AS (
    SELECT DISTINCT level.parent AS itemset_id
    FROM {{ level }} AS level
    JOIN parents ON parents.itemset_id = level.itemset_id
)

{{ intersected(state, level.parents, "prefixes", word_columns) }}
