"""The parts of measure_site.py: one module for each of the site's budgets."""
