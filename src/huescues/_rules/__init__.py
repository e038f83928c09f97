"""The rules: the printed ones and the built-in house rules, all as plugins."""
