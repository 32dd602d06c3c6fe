"""Publishes the result tables, and finds a stored run again."""
