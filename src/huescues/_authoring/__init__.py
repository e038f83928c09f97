"""What the commands `preview` and `check` show a variant's author."""
