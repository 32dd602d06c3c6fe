-- One row per value that is not missing. Its item is column=value, or column=bin.
WITH named AS (
    SELECT
        code,
        CASE column_number
{% for number, column in columns.items() %}
            WHEN {{ number }} THEN {{ column.prefix }} ||
    {% if column.is_numeric %}
                CASE
                    WHEN word IN ('{{ missing_words | join("', '") }}') THEN NULL
        {% for edge, label in column.bins %}
                    WHEN amount {{ "< " ~ edge if edge else "IS NOT NULL" }} THEN {{ label }}
        {% endfor %}
                    -- A column of whole numbers is often a float, because it has gaps.
                    ELSE regexp_replace(spelling, '[.]0+$', '')
                END
    {% else %}
                spelling
    {% endif %}
{% endfor %}
        END AS shown
    FROM {{ values }}
)

SELECT code, shown FROM named WHERE shown IS NOT NULL
