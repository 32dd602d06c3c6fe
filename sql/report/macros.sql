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
