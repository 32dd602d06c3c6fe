{% from "encode/macros.sql" import carried %}
-- One row per cell that is not empty. Its name is its column's number in five digits, then its text.
WITH spread AS (
    SELECT
        {{ carried("line", columns) }}
        unlist([
{% for number in range(width) %}
    {% set text = "CAST(line.cell_%d AS TEXT)" % number %}
            '{{ "%05d" % number }}' || {{ "nullif(nullif(%s, '0'), 'false')" % text if is_onehot else text }}{{ "," if not loop.last }}
{% endfor %}
        ]) AS cell
    FROM {{ rows }} AS line
    WHERE line.transaction_id IS NOT NULL{{ " AND line.weight > 0" if rows.is_weighted }}
)

SELECT {{ carried("spread", columns) }} CAST(cell AS TEXT) AS name
FROM spread
WHERE cell IS NOT NULL
