{% import "use/macros.sql" as use %}
-- One row per new line whose item the run knows, with that item's id for a name.
WITH {{ use.known_items(run) }},

{{ use.coded(run, baskets) }}

SELECT {{ columns | join(", ") }} FROM (SELECT transaction_id, weight, id AS name FROM coded WHERE id > 0) AS known_lines
