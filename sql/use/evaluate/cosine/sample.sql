-- The lines of {{ kept }} in every {{ period }} baskets. They are neighbours, so each position is still hidden in turn.
SELECT * FROM {{ marked }} WHERE basket_number % {{ period }} < {{ kept }}
