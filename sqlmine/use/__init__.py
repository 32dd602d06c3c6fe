"""Puts a stored run's rules to work: recommendations, evaluation, explanations and look-ups."""
