{# One row per segment that the report shows, numbered from the largest down. #}
{% macro shown_segments(segments, by, most) %}
numbered_segments AS (
    SELECT
        row_number() OVER (ORDER BY transactions DESC, {{ by | join(", ") }}) AS sqlmine_segment,
        transactions,
        min_count,
        {{ by | join(", ") }}
    FROM {{ segments }}
    WHERE status = 'mined'
),

shown_segments AS (
    SELECT * FROM numbered_segments WHERE sqlmine_segment <= {{ most }}
)
{% endmacro %}

{# Ties are broken to the end, so that a report repeats. #}
{% macro best_first(kind, ranking, engine) %}
{% if kind == "rules" %}
    {{ "log_p_value ASC" if ranking.endswith("p_value") else ranking ~ " DESC NULLS LAST" }},
    array_length(antecedent) + array_length(consequent) ASC, confidence DESC, support_count DESC,
    {{ engine.sortable("antecedent") }} ASC, {{ engine.sortable("consequent") }} ASC
{% elif kind == "pairs" %}
    support_count DESC, item_a ASC, item_b ASC
{% else %}
    support_count DESC, item ASC
{% endif %}
{% endmacro %}
