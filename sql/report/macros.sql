{# One row per segment that the report shows, numbered from the largest down. #}
{% macro shown_segments(segments, by, most) %}
by_size AS (
    SELECT
        row_number() OVER (ORDER BY transactions DESC, {{ by | join(", ") }}) AS sqlmine_segment,
        transactions,
        min_count,
        {{ by | join(", ") }}
    FROM {{ segments }}
    WHERE status = 'mined'
),

largest AS (
    SELECT * FROM by_size WHERE sqlmine_segment <= {{ most }}
)
{% endmacro %}
