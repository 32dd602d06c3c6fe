-- Writes a result table to a file.
COPY (
    SELECT * REPLACE (
{% for column, type in columns.items() %}
    {% set is_list = type.endswith("]") %}
    {% if format == "csv" and is_list %}
        -- JSON arrays keep item names exact, and a spreadsheet never takes one for a formula.
        to_json({{ column }})
    {% elif format == "csv" %}
        -- A leading apostrophe stops a spreadsheet from running a lone value as a formula.
        CASE
            WHEN TRY_CAST(CAST({{ column }} AS TEXT) AS DOUBLE) IS NULL
                THEN regexp_replace(CAST({{ column }} AS TEXT), '^([-=+@\t\r])', '''\1')
            ELSE CAST({{ column }} AS TEXT)
        END
    {% elif format == "parquet" and type.rstrip("[]") in ("HUGEINT", "UHUGEINT") %}
        -- Parquet has no 128-bit integers, and DuckDB would round them to doubles.
        CAST({{ column }} AS TEXT{{ "[]" if is_list }})
    {% else %}
        {{ column }}
    {% endif %}
            AS {{ column }},
{% endfor %}
{% if format == "json" %}
        -- JSON has no number for infinity.
    {% for column in fractions %}
        CASE
            WHEN NOT isinf({{ column }}) THEN to_json({{ column }})
            WHEN {{ column }} > 0 THEN to_json('Infinity')
            WHEN {{ column }} < 0 THEN to_json('-Infinity')
        END AS {{ column }},
    {% endfor %}
{% endif %}
    )
    FROM ({{ rows }})
) TO {{ path }} (FORMAT {{ format }}{{ ", ARRAY true" if is_array }})
