-- One row per line of the transactions that hold one of the items that every result needs.
SELECT {{ columns | of("line") }}
FROM {{ lines }} AS line
WHERE line.transaction_id IN (
    SELECT needed.transaction_id
    FROM {{ lines }} AS needed
    JOIN {{ constraints }} AS named ON named.name = needed.name
    WHERE named.in_{{ option }} = 1
)
