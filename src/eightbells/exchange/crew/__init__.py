"""Sailors, in and out."""
