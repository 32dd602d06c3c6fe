-- One row per itemset: the transactions with none of its items, and the chance of all or none.
SELECT itemset_id, held AS none_count, all_by_chance + none_by_chance AS agreement FROM {{ absences }} AS absence WHERE items_left = 0
