"""What every game shares: states, rules, matches and records."""
