{% from "search/eclat/lists.sql" import intersected %}
-- One row per prefix that some candidates share, and block of its TID list.
WITH parents AS (
    SELECT DISTINCT parent AS node FROM {{ candidates }}
),

prefixes AS (
    SELECT DISTINCT level.parent AS node
    FROM {{ level }} AS level
    JOIN parents ON parents.node = level.node
)

{{ intersected(state, level.parents, "prefixes", word_columns) }}
