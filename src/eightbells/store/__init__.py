"""The campaign file: the state's records, the journal, the log, and who may come aboard."""
