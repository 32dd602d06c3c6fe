{% from "search/itemsets/macros.sql" import assembled %}
-- One row per listed itemset without one of its items, not yet counted.
WITH spread AS (
    SELECT node AS whole, unnest(ranks) AS name_rank FROM {{ itemsets }} WHERE node IN (SELECT node FROM {{ itemsets.listed }})
),

members AS (
    SELECT kept.whole, dropped.name_rank AS dropped_rank, kept.name_rank
    FROM spread AS kept
    JOIN spread AS dropped ON dropped.whole = kept.whole AND dropped.name_rank <> kept.name_rank
)

{{ assembled(["whole", "dropped_rank"], itemsets.singles) }}
