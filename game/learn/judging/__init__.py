"""Judging choices and deals in the background, each of them once."""
