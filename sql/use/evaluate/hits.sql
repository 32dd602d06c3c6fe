{% import "use/macros.sql" as use %}
{% set weight = "coded.weight" if "weight" in baskets.columns else 1 %}
-- One row: the baskets that were tested, and those whose hidden item was offered.
WITH {{ use.known_items(run) }},

{{ use.coded(run, baskets) }},

judged AS (
    SELECT
        max({{ weight }}) AS times,
        max(CASE WHEN offered.suggested > 0 THEN 1 ELSE 0 END) AS is_hit,
        max(CASE WHEN offered.suggested > 0 AND NOT offered.is_fallback THEN 1 ELSE 0 END) AS is_rules_hit
    FROM coded
    LEFT JOIN {{ offered }} AS offered
        ON offered.suggested = coded.id{% for key in baskets.key_columns %} AND offered.{{ key }} = coded.{{ key }}{% endfor %}

    GROUP BY coded.transaction_id
)

SELECT
    coalesce(sum(times), 0) AS tested,
    coalesce(sum(times * is_hit), 0) AS hits,
    coalesce(sum(times * is_rules_hit), 0) AS rules_hits
FROM judged
