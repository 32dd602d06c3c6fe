{% from "encode/macros.sql" import carried %}
-- One row per item in a row's list.
SELECT {{ carried("line", columns) }} unlist(line.item_list) AS name
FROM {{ rows }} AS line
