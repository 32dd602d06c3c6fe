{% import "use/macros.sql" as use %}
-- One row per item to suggest for one basket, best first. With one basket, a scan of the rules is quickest.
WITH stock AS (
    SELECT
        stored.item,
{% if run.has_labels %}
        {{ use.code_of(run, "stored") }} AS item_code,
{% endif %}
        stored.support_count,
        {{ "CAST(stored.item AS TEXT) IN (%s)" % names | join(", ") if names else "false" }} AS is_held
    FROM {{ run.items }} AS stored
    {{ use.with_codes(run, "stored.item") }}
    WHERE {{ use.is_in(run, "stored", segment) }}
),

matching AS (
    SELECT
        stored.antecedent, stored.consequent, stored.confidence, stored.lift,
        row_number() OVER (ORDER BY {{ use.precedence(ranking, engine) }}) AS priority
    FROM {{ run.rules }} AS stored
    WHERE {{ use.is_in(run, "stored", segment) }}
        AND list_has_all((SELECT list(item) FROM stock WHERE is_held), antecedent)
),

best AS (
    SELECT suggested, min(priority) AS best_priority
    FROM (SELECT priority, unlist(consequent) AS suggested FROM matching) AS offers
    GROUP BY suggested
)

SELECT stock.item, matching.confidence, matching.lift, matching.antecedent, coalesce(best.best_priority, 0) = 0 AS is_fallback
    {{- ", stock.item_code AS code" if run.has_labels }}
FROM stock
{{ "LEFT " if fallback }}JOIN best ON best.suggested = stock.item
LEFT JOIN matching ON matching.priority = best.best_priority
WHERE NOT stock.is_held
{% for pattern in filled %}
    AND NOT regexp_matches(stock.item, {{ pattern }})
{% endfor %}
ORDER BY is_fallback ASC, best.best_priority ASC, stock.support_count DESC, stock.item ASC
{% if top %}
LIMIT {{ top }}
{% endif %}
