-- One row: a list that is not well formed, and how many bare cells hold each separator.
{% from "read/files/lists/macros.sql" import is_bracketed, is_sound %}
WITH cells AS (
    SELECT {{ column }} AS value, {{ is_bracketed(column) }} AS is_bracketed FROM {{ rows }}
)

SELECT
    min(CASE WHEN is_bracketed AND NOT {{ is_sound("value") }} THEN value END) AS broken,
    count(*) FILTER (NOT is_bracketed) AS bare_cells,
    [
{% for mark in marks %}
        count(*) FILTER (NOT is_bracketed AND contains(value, {{ mark }})){{ "," if not loop.last }}
{% endfor %}
    ] AS cells_with
FROM cells
