"""The table: one widget that draws any `View`, for playing or for watching.

A scene gives `table.Table` a `state.TableState` and the events that led to it, and hears of the
player's moves through callbacks.
"""
