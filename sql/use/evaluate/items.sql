{% import "use/macros.sql" as use %}
-- One row per item of the run, as the lattice would have it.
WITH {{ use.known_items(run) }}

SELECT id AS item, id AS item_id, id AS name, 0 AS segment FROM known
