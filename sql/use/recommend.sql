{% import "use/macros.sql" as use %}
{% set identity = (baskets.key_columns + baskets.by) | join(", ") %}
{% set signature = "bit_or(CAST(1 AS BIGINT) << (id %% %d))" % word_bits %}
{# Low numbers, such as the best sellers' ids, have bits of their own, which spares a list's search. #}
{% macro low_bit(number) -%}
CASE WHEN {{ number }} < {{ word_bits }} THEN CAST(1 AS BIGINT) << ({{ number }} % {{ word_bits }}) ELSE 0 END
{%- endmacro %}
{# A basket is not offered an item that it holds, nor a second value of one attribute. #}
{% set slot, filled = ("attribute_number", "filled") if run.attributes else ("id", "held") %}
{% set lists = "held, low_held" ~ (", filled, low_filled" if run.attributes else "") %}
{% set after_rules = 10 ** 12 %}
-- One row per basket and item that it lacks and a rule suggests, best first.
{# First, so that no CTE of ours can hide a table that the user's SQL names. #}
WITH new_lines AS (
    SELECT * FROM {{ baskets }} AS given
),

{{ use.known_items(run, guard) }},

{% if uses_rules %}
{{ use.numbered_rules(run, ranking, engine) }},

{% include "use/suggestions.sql" %},

{% endif %}
{{ use.coded(run, baskets, "new_lines") }},

gathered AS (
    SELECT {{ identity }}, list_distinct(list(id)) AS held, {{ signature }} AS signature,
{% if run.attributes %}
        list_distinct(list(attribute_number)) AS filled,
        bit_or({{ low_bit("attribute_number") }}) AS low_filled,
{% endif %}
        bit_or({{ low_bit("id") }}) AS low_held
    FROM coded
    GROUP BY {{ identity }}
),

{% if uses_rules %}
-- Where the antecedent is not held, the key is NULL. A planner cannot then bring the suggestions in
-- sooner, which would test the antecedent once for each.
matches AS (
    SELECT
        {{ identity }},
        basket.{{ filled }},
        basket.low_{{ filled }},
        CASE
    {% for i in range(2, usual_length + 1) %}
            WHEN conditions.id_{{ i }} < {{ word_bits }} THEN conditions.first_rule
            WHEN NOT list_contains(basket.held, conditions.id_{{ i }}) THEN NULL
    {% endfor %}
            WHEN conditions.item_count <= {{ usual_length }} THEN conditions.first_rule
            -- This is far slower, but a view may outlive the run that it was made for.
            WHEN list_has_all(basket.held, conditions.long_ids) THEN conditions.first_rule
        END AS matched_rule
    FROM (SELECT {{ identity }}, {{ lists }}, signature, unnest(held) AS held_id FROM gathered {{ engine.expect_many_rows }}) AS basket
    JOIN conditions ON conditions.rarest = basket.held_id
    WHERE (basket.signature & conditions.signature) = conditions.signature
        AND (basket.low_held & conditions.low_ids) = conditions.low_ids
),

{% endif %}
offers AS (
{% if uses_rules %}
    SELECT {{ identity }}, suggestions.suggested, suggestions.first_priority AS priority
    FROM matches
    JOIN suggestions ON suggestions.first_rule = matches.matched_rule
    WHERE CASE
        WHEN suggestions.own_bit <> 0 THEN (matches.low_{{ filled }} & suggestions.own_bit) = 0
        ELSE NOT list_contains(matches.{{ filled }}, suggestions.own_slot)
    END
{% endif %}
    {{ "UNION ALL" if uses_rules and fallback }}
{% if fallback %}
    -- Enough of the best sellers to leave {{ top }}, whichever the basket holds.
    SELECT {{ (baskets.key_columns + baskets.by) | of("basket") }}, popular.id AS suggested, {{ after_rules }} + popular.place AS priority
    FROM (SELECT {{ identity }}, {{ lists }}, unnest(range({{ [item_count, 1] | max if run.attributes else top ~ " + array_length(held)" }})) AS turn FROM gathered) AS basket
    JOIN (
        SELECT {{ use.by_columns(run, "known") }}id, {{ slot }} AS own_slot, row_number() OVER ({{ "PARTITION BY " ~ baskets.by | join(", ") if baskets.by }} ORDER BY id ASC) AS place
        FROM known
    ) AS popular ON popular.place = basket.turn + 1{{ use.in_same_segment(run, "popular", "basket") }}
    WHERE NOT list_contains(basket.{{ filled }}, popular.own_slot)
{% endif %}
),

best AS (
    SELECT {{ identity }}, suggested, min(priority) AS best_priority FROM offers GROUP BY {{ identity }}, suggested
),

placed AS (
    SELECT best.*, row_number() OVER (PARTITION BY {{ identity }} ORDER BY best_priority ASC, suggested ASC) AS place
    FROM best
)

SELECT
{% if is_for_evaluation %}
    placed.transaction_id,
    CAST(known.item AS TEXT) AS shown,
    placed.place,
    placed.best_priority >= {{ after_rules }} AS is_fallback
FROM placed
{% else %}
    {% set parts = baskets.key_columns | reject("eq", "visit") | list %}
    {% if parts | length == 1 %}
    placed.{{ parts[0] }} AS transaction_id,
    {% else %}
    {% for part in parts %}CAST(placed.{{ part }} AS TEXT){{ " || '/' || " if not loop.last }}{% endfor %} AS transaction_id,
    {% endif %}
    known.item,
    CAST(placed.place AS INTEGER) AS {{ reserved("rank") }},
    CASE WHEN placed.best_priority < {{ after_rules }} THEN ranked.confidence END AS confidence,
    CASE WHEN placed.best_priority < {{ after_rules }} THEN ranked.lift END AS lift,
    ranked.antecedent,
    {% for column in run.by %}
    {{ matchable("placed.by_%d" % loop.index0) }} AS {{ column }},
    {% endfor %}
    {% if "visit" in baskets.key_columns %}
    placed.visit,
    {% endif %}
    placed.best_priority >= {{ after_rules }} AS is_fallback,
    {% if run.has_labels %}
    {{ use.code_of(run, "known") }} AS code,
    {% endif %}
    (SELECT summary.run_id FROM {{ run.summary }} AS summary) AS run_id
FROM placed
LEFT JOIN ranked ON ranked.priority = placed.best_priority
{% endif %}
JOIN known ON known.id = placed.suggested
{{ use.with_codes(run, "known.item") if not is_for_evaluation }}
{% if top %}
WHERE placed.place <= {{ top }}
{% endif %}
