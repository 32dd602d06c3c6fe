{% import "use/macros.sql" as use %}
-- One row: the items of the new transactions, and those that are the whole antecedent of some rule.
WITH members AS (
    SELECT {{ use.stored_segment(run, "stored") }}unlist(stored.antecedent) AS member
    FROM {{ run.rules }} AS stored
    WHERE array_length(stored.antecedent) = 1
),

served AS (
    SELECT DISTINCT {{ use.by_columns(run, "members") }}CAST(members.member AS TEXT) AS shown, 1 AS is_served FROM members
),

seen AS (
    SELECT DISTINCT {{ use.by_columns(run, "line") }}line.name, line.shown FROM {{ named }} AS line WHERE line.name IS NOT NULL
),

judged AS (
    SELECT max(coalesce(served.is_served, 0)) AS is_covered
    FROM seen
    LEFT JOIN served ON served.shown = seen.shown{{ use.in_same_segment(run, "served", "seen") }}
    GROUP BY {{ use.by_columns(run, "seen") }}seen.name
)

SELECT count(*) AS item_count, coalesce(sum(is_covered), 0) AS covered FROM judged
