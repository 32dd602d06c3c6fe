{# The co-occurrence table is a triangle, stored row by row: item a's row starts at cell
   a(a - 1) / 2, and has a cell for each more popular item. #}
{% macro row_start(item) -%}
CAST({{ item }} AS BIGINT) * ({{ item }} - 1) // 2
{%- endmacro %}

{% macro row_of(cell) -%}
CAST(floor((1 + sqrt(1 + 8 * CAST({{ cell }} AS DOUBLE))) / 2) AS INTEGER)
{%- endmacro %}

{# Whether a group of occurrences is large enough for any segment that it may come from. #}
{% macro are_enough(min_count, lines) -%}
{{ counted(lines) }} >= {{ "min(min_count)" if lines.is_segmented else min_count }}
{%- endmacro %}

{# CTEs that end in `occurrences`: one row per pair of items in a basket. #}
{% macro occurrences() -%}
firsts AS (
    SELECT weight, min_count, items, unnest(items) AS first_item FROM {{ baskets }} {{ engine.expect_many_rows }}
),

triangle_rows AS (
    SELECT weight, min_count, items, first_item, {{ row_start("first_item") }} AS row_start
    FROM firsts
    {% if batches > 1 %}
    WHERE first_item % {{ batches }} = {{ batch }}
    {% endif %}
),

seconds AS (
    SELECT weight, min_count, first_item, row_start, unnest(items) AS second_item FROM triangle_rows
),

occurrences AS (
    SELECT
    {% if bucket_count %}
        -- abs() changes nothing, but tells the planner the range.
        abs((row_start + second_item) % {{ bucket_count }}) AS bucket,
    {% endif %}
        weight, min_count, row_start + second_item AS cell
    FROM seconds
    WHERE second_item < first_item
)
{%- endmacro %}
