-- One row per item in a row's list.
SELECT {{ columns | of("line") }}, unlist(line.item_list) AS name
FROM {{ lines }} AS line
