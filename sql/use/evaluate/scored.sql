{% import "use/macros.sql" as use %}
{% from "rules/measures/macros.sql" import ratio %}
-- One row per rule, with its measures in the run and in the new transactions.
WITH {{ use.known_items(run) }},

{{ use.numbered_rules(run, ranking, engine) }},

recounted AS (
    SELECT
        ranked.antecedent, ranked.consequent, ranked.support, ranked.confidence, ranked.lift,
{% for column in run.by %}
        ranked.own_{{ loop.index0 }},
{% endfor %}
        coalesce(whole.transaction_count, 0) AS together,
        coalesce(left_side.transaction_count, 0) AS on_left,
        CAST(coalesce(whole.transaction_count, 0) AS DOUBLE) AS a,
        CAST(coalesce(left_side.transaction_count, 0) AS DOUBLE) AS r,
        CAST(coalesce(right_side.transaction_count, 0) AS DOUBLE) AS k,
        CAST(coalesce(segments.transactions, 0) AS DOUBLE) AS n
    FROM ranked
    LEFT JOIN {{ counts }} AS left_side ON left_side.itemset_id = 3 * ranked.priority
    LEFT JOIN {{ counts }} AS right_side ON right_side.itemset_id = 3 * ranked.priority + 1
    LEFT JOIN {{ counts }} AS whole ON whole.itemset_id = 3 * ranked.priority + 2
    LEFT JOIN (
        SELECT {% for column in totals.by %}{{ comparable("own." ~ column, run.has_same_by[loop.index0]) }} AS {{ column }}, {% endfor %}own.transactions, 1 AS one
        FROM {{ totals.segments }} AS own
    ) AS segments ON segments.one = least(ranked.priority, 1){{ use.in_same_segment(run, "segments", "ranked") }}
)

{# Every column is qualified, as on one engine a segment's name would hide it. #}
SELECT
    rule.antecedent, rule.consequent, rule.support, rule.confidence, rule.lift,
    rule.together AS new_support_count,
    rule.on_left AS new_antecedent_count,
    {{ ratio("rule.a", "rule.n") }} AS new_support,
    {{ ratio("rule.a", "rule.r") }} AS new_confidence,
    {{ ratio("rule.a * rule.n", "rule.r * rule.k") }} AS new_lift,
{% for column in run.by %}
    rule.own_{{ loop.index0 }} AS {{ column }},
{% endfor %}
    (SELECT summary.run_id FROM {{ run.summary }} AS summary) AS run_id
FROM recounted AS rule
