"""The large reader: RoBERTa-base in the project's own Network, trained only to find and correct errors."""
