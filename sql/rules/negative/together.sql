{% from "search/itemsets/macros.sql" import assembled %}
-- One row per X and y, as one itemset that is not yet counted.
WITH members AS (
    SELECT antecedent, consequent, unnest(left_ranks) AS name_rank FROM {{ expected }}
    UNION ALL
    SELECT antecedent, consequent, added_rank AS name_rank FROM {{ expected }}
)

{{ assembled(["antecedent", "consequent"], itemsets.singles) }}
