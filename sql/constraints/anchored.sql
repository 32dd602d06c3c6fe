{% from "encode/macros.sql" import carried %}
-- One row per line of the transactions that hold one of the items that every result needs.
SELECT {{ carried("line", columns) }} line.name
FROM {{ lines }} AS line
WHERE line.transaction_id IN (
    SELECT anchor.transaction_id
    FROM {{ lines }} AS anchor
    JOIN {{ roles }} AS role ON role.name = anchor.name
    WHERE role.in_{{ role }} = 1
)
