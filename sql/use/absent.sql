{% import "use/macros.sql" as use %}
-- The commonest of the run's items that no new line holds, each with how many such items there are.
WITH {{ use.known_items(run) }},

{{ use.coded(run, baskets) }},

absent AS (
    SELECT known.id, CAST(known.item AS TEXT) AS spelling
    FROM known
    LEFT JOIN (SELECT DISTINCT id AS seen FROM coded) AS present ON present.seen = known.id
    WHERE coalesce(present.seen, 0) = 0
)

SELECT spelling, count(*) OVER () AS absent_count FROM absent ORDER BY id ASC LIMIT {{ most }}
