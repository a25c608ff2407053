"""The operator's work on a whole database: backing up, restoring and deleting. Every call blocks."""
