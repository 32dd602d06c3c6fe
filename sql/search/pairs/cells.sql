{% from "encode/macros.sql" import counted %}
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
{% macro occurrences(baskets, share, slots, lines) -%}
{% set carried = "weight, " * lines.is_weighted ~ "min_count, " * lines.is_segmented %}
firsts AS (
    SELECT {{ carried }}items, unnest(items) AS first_item FROM {{ baskets }} {{ engine.expect_many_rows }}
),

triangle_rows AS (
    SELECT {{ carried }}items, first_item, {{ row_start("first_item") }} AS row_start
    FROM firsts
    {% if share.of > 1 %}
    WHERE first_item % {{ share.of }} = {{ share.number }}
    {% endif %}
),

seconds AS (
    SELECT {{ carried }}first_item, row_start, unnest(items) AS second_item FROM triangle_rows
),

occurrences AS (
    SELECT
    {% if slots %}
        -- abs() changes nothing, but tells the planner the range.
        abs((row_start + second_item) % {{ slots }}) AS bucket,
    {% endif %}
        {{ carried }}row_start + second_item AS cell
    FROM seconds
    WHERE second_item < first_item
)
{%- endmacro %}
