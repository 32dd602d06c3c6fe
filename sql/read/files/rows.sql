-- One row per row below the header, as text. Blank rows and repeats of the header are no rows.
{% from "read/files/macros.sql" import strictly, trimmed %}
{% set probe, probe_name = names[0] %}
SELECT
{% for name, at in positions.items() %}
    {{ trimmed("cells.cell_%d" % at, oddities, at in spaced) }} AS {{ name }}{{ "," if not loop.last }}
{% endfor %}
FROM read_csv(
    {{ path }},
    columns = { {% for at in range(width) %}cell_{{ at }}: 'VARCHAR', {% endfor %}},
    delim = {{ separator }}, quote = '"', escape = '"',
    {{ strictly(is_gzip, skip) }}
) AS cells
WHERE CASE
{% if names | length > 1 %}
    -- Joined files repeat the header, and its byte-order mark. Comparing is the quickest test.
    WHEN cells.cell_{{ probe }} >= '!' AND cells.cell_{{ probe }} < {{ probe_name }} THEN true
    WHEN cells.cell_{{ probe }} > {{ probe_name }} || '!' AND cells.cell_{{ probe }} < chr(65279) THEN true
    WHEN contains(cells.cell_{{ probe }}, {{ probe_name }}) THEN
{% for at, name in names %}
        {{ "OR " if not loop.first }}trim(cells.cell_{{ at }}, ' "' || chr(9) || chr(160) || chr(65279)) IS DISTINCT FROM {{ name }}
{% endfor %}
{% endif %}
    WHEN cells.cell_{{ probe }} >= '!' THEN true
    ELSE trim(concat(*COLUMNS(cells.*)), ' ' || chr(9) || chr(160)) <> ''
END
