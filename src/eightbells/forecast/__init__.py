"""Forecasts: the same rules, played many times by a table that records nothing."""
