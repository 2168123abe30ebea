"""Fix, Void and Drama dice. They amend rolls with `rolls.amending`, and the ledger follows."""
