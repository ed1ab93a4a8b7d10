"""The parts of the site. Each gives its files, by their paths."""
