-- One row per line and name that its item is mined under.
SELECT {{ columns | of("line") }}, known.shown AS name
FROM {{ lines }} AS line
JOIN {{ names }} AS known ON known.code = line.name
