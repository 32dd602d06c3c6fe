-- One row per line whose item some rule holds, without its segment.
SELECT {{ columns | of("line") }}
FROM {{ lines }} AS line
JOIN {{ items }} AS item ON item.name = line.name
