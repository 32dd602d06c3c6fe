-- One row per item on a line below the header. A line that has only an id or a count is a
-- transaction too, so it keeps a row with a NULL item.
{% from "files/macros.sql" import trimmed %}
WITH spread AS (
    SELECT line, unnest(cells{% if leading %}[{{ leading + 1 }}:]{% endif %}) AS cell
    FROM {{ lines }}
    WHERE line > {{ after }} AND NOT is_comment
),

items AS (
    SELECT {{ offset }} + line AS transaction_id, {{ trimmed("cell") }} AS item
    FROM spread
)

SELECT transaction_id, item FROM items WHERE item IS NOT NULL
{% if leading %}
UNION ALL
SELECT {{ offset }} + line, NULL
FROM {{ lines }}
WHERE line > {{ after }} AND NOT is_comment
    AND trim(array_to_string(cells[:{{ leading }}], '')) <> ''
    AND trim(coalesce(array_to_string(cells[{{ leading + 1 }}:], ''), '')) = ''
{% endif %}
